#!/usr/bin/env bash
# Fails the job for what check and review have found. A status is empty if its command did not run.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/runner.sh"

result=0

# gate COMMAND STATUS FINDING
gate() {
  case $2 in
  '' | 0) return ;;
  1) annotate error "$3" ;;
  *) annotate error "sdkforge $1 failed; its message is in the log." ;;
  esac
  result=1
}

gate check "$CHECK_STATUS" "The SDKs are out of date. Run sdkforge generate, and commit the result."
gate review "$REVIEW_STATUS" "The schema change harms users. Avoid each finding, accept it with sdkforge review --update-accept, or plan a larger release."
exit "$result"
