# shellcheck shell=bash
# How the action's steps talk to GitHub's runner.
set -euo pipefail

output() { printf '%s=%s\n' "$1" "$2" >>"$GITHUB_OUTPUT"; }

# annotate LEVEL MESSAGE
annotate() {
  local message=${2//%/%25}
  message=${message//$'\r'/%0D}
  echo "::$1 title=sdkforge::${message//$'\n'/%0A}"
}

fail() {
  annotate error "$1"
  exit 2
}

# That event checks out the default branch, so that no step would look at the pull request.
[ "${GITHUB_EVENT_NAME:-}" != pull_request_target ] || fail "this action does not run on pull_request_target: use the pull_request event"

# enabled NAME VALUE tests a boolean input. A misspelt value must not turn a gate off.
enabled() {
  case $2 in
  true | True | TRUE) return 0 ;;
  false | False | FALSE) return 1 ;;
  *) fail "the input $1 must be true or false, not '$2'" ;;
  esac
}

flags=()

# flag NAME VALUE adds to flags, unless the input is empty and so leaves the choice to the project file.
flag() { [ -z "$2" ] || flags+=("--$1=$2"); }

# switch NAME VALUE is flag for a boolean input.
switch() {
  [ -n "$2" ] || return 0
  if enabled "$1" "$2"; then flags+=("--$1"); else flags+=("--$1=false"); fi
}

# api ARGUMENT... asks the host that runs the workflow. Left alone, gh would ask github.com,
# and it reads another variable for the token of a GitHub Enterprise Server.
api() {
  local server=${GITHUB_SERVER_URL:-https://github.com}
  GH_HOST=${server#*://} GH_ENTERPRISE_TOKEN=$GH_TOKEN gh api "$@"
}

# show FILE prints text that quotes the schema, which the runner must not take for commands.
show() {
  [ -s "$1" ] || return 0
  local resume
  resume=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
  echo "::stop-commands::$resume"
  cat "$1"
  printf '\n::%s::\n' "$resume"
}

# sdkforge COMMAND ARGUMENT... runs the program with the flags that prepare.sh has gathered.
sdkforge() {
  local word words=()
  while IFS= read -r -d '' word; do words+=("$word"); done <"$WORK/command"
  command "${words[0]}" "$1" "${words[@]:1}" "${@:2}"
}
