#!/usr/bin/env bash
# Runs sdkforge check. Its status goes to gates.sh, so that stale SDKs do not cost the review.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/runner.sh"

enabled check "$INPUT_CHECK" || exit 0

flag out "$INPUT_OUT"
switch ignore-version "$INPUT_IGNORE_VERSION"
switch local "$INPUT_LOCAL"
switch source-maps "$INPUT_SOURCE_MAPS"
flags+=(-- ${INPUT_SCHEMA:+"$INPUT_SCHEMA"})

status=0
sdkforge check "${flags[@]}" >"$WORK/check.log" 2>&1 || status=$?
show "$WORK/check.log"
output status "$status"
