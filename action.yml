name: sdkforge
description: Check that the committed SDKs match the schema, and review what a pull request's schema change breaks.
branding:
  icon: package
  color: purple

# An input that has a key in the project file has no default here, since it would override that key.
inputs:
  config:
    description: The project file. The default is sdkforge.yaml, if there is one. Other inputs override its keys.
  schema:
    description: The schema's file. It is required if there is no project file.
  out:
    description: The folder that holds the SDKs. The default is sdk.
  language:
    description: The languages, separated by commas, as for --language.
  version:
    description: The version that the SDKs were generated with, if it is not the schema's.
  ignore-version:
    description: Whether to check the SDKs as if they had the right version.
  refs:
    description: A folder with other packages' schemas.
  fetch-refs:
    description: Whether to get the schemas that refs lacks. It needs the pulumi command, which may download plugins.
  keep:
    description: The keep file. The default is sdkforge-keep.txt beside the project file, if there is one.
  min-pulumi:
    description: The value of --min-pulumi that the SDKs were generated with.
  only:
    description: The patterns of the resources and functions to keep, one on each line.
  overlays:
    description: A folder of hand-written files.
  local:
    description: Whether the SDKs were generated with --local.
  source-maps:
    description: Whether the SDKs were generated with --source-maps.
  nested-secrets:
    description: Set it to false if the SDKs were generated with --nested-secrets=false.
  check:
    description: Whether to fail when the SDKs or their snapshot are out of date.
    default: "true"
  fail-on:
    description: The impact that fails the review, which is breaks, may-break or never. The default is breaks.
  bump:
    description: The release that is planned, which is major, minor or patch. The review fails if the changes need more.
  bump-label:
    description: The start of the labels that say which release is planned. With "release/", the label release/major overrides bump.
  accept:
    description: A file that lists accepted findings. The default is sdkforge-accept.txt beside the project file, if there is one.
  base:
    description: The revision to review against. The default is where the pull request leaves its base branch.
  comment:
    description: Whether to keep the review in a comment on the pull request.
    default: "true"
  token:
    description: The token for the comment. It needs the permission to write to pull requests.
    default: ${{ github.token }}
  working-directory:
    description: The folder of the checkout.
    default: .
  binary:
    description: An installed sdkforge to run. The default is to build the action's own version with Go.

outputs:
  bump:
    description: The recommended version bump, which is major, minor, patch or none. It is empty if nothing was reviewed.
    value: ${{ steps.review.outputs.bump }}
  report:
    description: The path of the review as JSON. It is empty if nothing was reviewed.
    value: ${{ steps.review.outputs.json }}

# Values reach the scripts only through the environment, so that none is ever read as shell code.
runs:
  using: composite
  steps:
    - id: prepare
      name: Prepare sdkforge
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      run: bash "$GITHUB_ACTION_PATH/.github/action/prepare.sh"
      env:
        INPUT_BINARY: ${{ inputs.binary }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_SCHEMA: ${{ inputs.schema }}
        INPUT_LANGUAGE: ${{ inputs.language }}
        INPUT_VERSION: ${{ inputs.version }}
        INPUT_REFS: ${{ inputs.refs }}
        INPUT_FETCH_REFS: ${{ inputs.fetch-refs }}
        INPUT_KEEP: ${{ inputs.keep }}
        INPUT_MIN_PULUMI: ${{ inputs.min-pulumi }}
        INPUT_ONLY: ${{ inputs.only }}
        INPUT_OVERLAYS: ${{ inputs.overlays }}
        INPUT_NESTED_SECRETS: ${{ inputs.nested-secrets }}

    - id: check
      name: Check the SDKs
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      run: bash "$GITHUB_ACTION_PATH/.github/action/check.sh"
      env:
        WORK: ${{ steps.prepare.outputs.work }}
        INPUT_CHECK: ${{ inputs.check }}
        INPUT_SCHEMA: ${{ inputs.schema }}
        INPUT_OUT: ${{ inputs.out }}
        INPUT_IGNORE_VERSION: ${{ inputs.ignore-version }}
        INPUT_LOCAL: ${{ inputs.local }}
        INPUT_SOURCE_MAPS: ${{ inputs.source-maps }}

    - id: review
      name: Review the schema
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      run: bash "$GITHUB_ACTION_PATH/.github/action/review.sh"
      env:
        WORK: ${{ steps.prepare.outputs.work }}
        GH_TOKEN: ${{ inputs.token }}
        INPUT_SCHEMA: ${{ inputs.schema }}
        INPUT_OUT: ${{ inputs.out }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_BUMP: ${{ inputs.bump }}
        INPUT_BUMP_LABEL: ${{ inputs.bump-label }}
        INPUT_ACCEPT: ${{ inputs.accept }}
        INPUT_BASE: ${{ inputs.base || github.event.merge_group.base_sha }}
        PULL_BASE: ${{ github.event.pull_request.base.sha }}
        PULL_HEAD: ${{ github.event.pull_request.head.sha }}
        PULL_NUMBER: ${{ github.event.pull_request.number }}
        QUEUE_BRANCH: ${{ github.event.merge_group.head_ref }}

    - name: Update the comment
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/.github/action/comment.sh"
      env:
        WORK: ${{ steps.prepare.outputs.work }}
        GH_TOKEN: ${{ inputs.token }}
        INPUT_COMMENT: ${{ inputs.comment }}
        SUBJECT: ${{ steps.prepare.outputs.subject }}
        PULL_NUMBER: ${{ github.event.pull_request.number }}
        NOTEWORTHY: ${{ steps.review.outputs.noteworthy }}

    - name: Apply the gates
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/.github/action/gates.sh"
      env:
        CHECK_STATUS: ${{ steps.check.outputs.status }}
        REVIEW_STATUS: ${{ steps.review.outputs.status }}
