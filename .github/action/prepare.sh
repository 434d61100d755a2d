#!/usr/bin/env bash
# Makes the run's folder, and keeps in it the program and the flags that check and review share.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/runner.sh"

[ -n "$INPUT_SCHEMA" ] || fail "the input schema is required"
work=$(mktemp -d "$RUNNER_TEMP/sdkforge.XXXXXX")

binary=$INPUT_BINARY
if [ -z "$binary" ]; then
  command -v go >/dev/null || fail "building sdkforge needs Go: add actions/setup-go before this step, or set the input binary"
  binary=$work/sdkforge$(go env GOEXE)
  GOTOOLCHAIN=auto GOWORK=off go build -C "$GITHUB_ACTION_PATH" -buildvcs=false -o "$binary" ./cmd/sdkforge
fi
command -v -- "$binary" >/dev/null || fail "the input binary names no program: $binary"

words=("$binary")
flag() { [ -z "$2" ] || words+=("--$1=$2"); }
flag language "$INPUT_LANGUAGE"
flag version "$INPUT_VERSION"
flag refs "$INPUT_REFS"
flag overlays "$INPUT_OVERLAYS"
while read -r pattern; do flag only "$pattern"; done <<<"$INPUT_ONLY"
if enabled nested-secrets "$INPUT_NESTED_SECRETS"; then words+=(--nested-secrets); fi

printf '%s\0' "${words[@]}" >"$work/command"
output work "$work"
