# Releases a provider's SDKs when a tag such as v1.4.0 is pushed.
# The repository has a sdkforge.yaml, and may commit its SDKs with a placeholder version.
# Both registries are set up to trust this workflow, so it holds no secret.
# Nothing that is published can be taken back, so each job waits for the one before it. If one is refused,
# put that right and choose "Re-run failed jobs".
name: Release the SDKs

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  pack:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: stable
      - run: go install github.com/sdkforge/sdkforge/cmd/sdkforge@latest # Pin a version.
      - name: Check that the committed SDKs are those of the schema
        run: sdkforge check --ignore-version
      - run: sdkforge pack --version "$GITHUB_REF_NAME"
      - name: Stop at what a registry would refuse
        run: |
          repository=$(tar -xzOf dist/*.tgz package/package.json | jq -r '.repository.url? // ""')
          if [[ ${repository%.git} != *"github.com"[:/]"$GITHUB_REPOSITORY" ]]; then
            echo "::error::npm takes only a package whose repository is $GITHUB_REPOSITORY. The schema's is '$repository'."
            exit 1
          fi
          if compgen -G 'dist/*+*.whl'; then
            echo "::error::PyPI refuses a version with a local part."
            exit 1
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist

  npm:
    needs: pack
    runs-on: ubuntu-latest
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: dist
          path: dist
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm publish ./dist/*.tgz --access public --tag "$NPM_TAG"
        env:
          NPM_TAG: ${{ contains(github.ref_name, '-') && 'next' || 'latest' }}

  pypi:
    needs: npm
    runs-on: ubuntu-latest
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: dist
          path: dist
      - name: Keep the Python archives
        run: rm dist/*.tgz dist/SHA256SUMS
      - uses: pypa/gh-action-pypi-publish@release/v1

  go:
    needs: pypi
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: stable
      - run: go install github.com/sdkforge/sdkforge/cmd/sdkforge@latest # Pin a version.
      - name: Stamp the Go SDK in a commit of its own, and tag the module whose go.mod is in sdk
        run: |
          sdkforge generate --language go --version "$GITHUB_REF_NAME"
          git add sdk/go
          git -c user.name=release -c user.email=release@users.noreply.github.com commit --allow-empty -m "Go SDK $GITHUB_REF_NAME"
          git tag "sdk/$GITHUB_REF_NAME"
          git push origin "sdk/$GITHUB_REF_NAME"
