version: "2"
run:
  build-tags: [slow, e2e]
linters:
  default: standard
  enable: [errorlint, forbidigo, gocritic, misspell, nilerr, revive, unconvert, unparam]
  settings:
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    forbidigo:
      forbid:
        - pattern: ^(os\.ReadFile|fs\.ReadFile|io\.ReadAll|os\.CopyFS)$
          msg: every input has a limit, so read it with package schema/input
  exclusions:
    presets: [std-error-handling]
    rules:
      # Tests and generated SDKs, and the parts of sdkforge-parity that read what it wrote itself.
      - linters: [forbidigo]
        path: _test\.go$|^(testdata|sdk|templates|gen/internal/harness|cmd/sdkforge-parity/internal)/
formatters:
  enable: [gofmt]
