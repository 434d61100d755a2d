#!/usr/bin/env bash
# Runs sdkforge check. Its status goes to gates.sh, so that stale SDKs do not cost the review.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/runner.sh"

enabled check "$INPUT_CHECK" || exit 0

flags=("--out=$INPUT_OUT")
if enabled local "$INPUT_LOCAL"; then flags+=(--local); fi
if enabled source-maps "$INPUT_SOURCE_MAPS"; then flags+=(--source-maps); fi

status=0
sdkforge check "${flags[@]}" -- "$INPUT_SCHEMA" >"$WORK/check.log" 2>&1 || status=$?
show "$WORK/check.log"
output status "$status"
