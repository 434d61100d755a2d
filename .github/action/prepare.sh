#!/usr/bin/env bash
# Makes the run's folder, and keeps in it the program and the flags that check and review share.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/runner.sh"

subject=${INPUT_SCHEMA:-${INPUT_CONFIG:-sdkforge.yaml}}
[ -n "$INPUT_SCHEMA$INPUT_CONFIG" ] || [ -f "$subject" ] || fail "there is no sdkforge.yaml, so the input schema is required"
work=$(mktemp -d "$RUNNER_TEMP/sdkforge.XXXXXX")

binary=$INPUT_BINARY
if [ -z "$binary" ]; then
  command -v go >/dev/null || fail "building sdkforge needs Go: add actions/setup-go before this step, or set the input binary"
  binary=$work/sdkforge$(go env GOEXE)
  GOTOOLCHAIN=auto GOWORK=off go build -C "$GITHUB_ACTION_PATH" -buildvcs=false -o "$binary" ./cmd/sdkforge
fi
command -v -- "$binary" >/dev/null || fail "the input binary names no program: $binary"

flags=("$binary")
flag config "$INPUT_CONFIG"
flag language "$INPUT_LANGUAGE"
flag version "$INPUT_VERSION"
flag refs "$INPUT_REFS"
switch fetch-refs "${INPUT_FETCH_REFS:-}"
flag keep "${INPUT_KEEP:-}"
flag min-pulumi "${INPUT_MIN_PULUMI:-}"
flag overlays "$INPUT_OVERLAYS"
while read -r pattern; do flag only "$pattern"; done <<<"$INPUT_ONLY"
switch nested-secrets "$INPUT_NESTED_SECRETS"

printf '%s\0' "${flags[@]}" >"$work/command"
output work "$work"

# The path from the workspace tells this schema's comment from another's, however the inputs spell it.
if folder=$(cd -- "$(dirname -- "$subject")" 2>/dev/null && pwd -P); then
  subject=$folder/$(basename -- "$subject")
  subject=${subject#"$(cd "$GITHUB_WORKSPACE" && pwd -P)"/}
fi
output subject "$(printf %s "$subject" | cksum | cut -d ' ' -f 1)"
