#!/usr/bin/env bash
# Runs sdkforge review for the annotations, the job's summary and the comment. Its status goes to gates.sh.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/runner.sh"

# branch_point prints the commit that the checkout's changes are to be measured from.
# Against the tip of the base branch, whatever has landed there since would count as removed.
branch_point() {
  local parents
  # A shallow clone hides a commit's parents from everything but cat-file.
  parents=$(git cat-file commit HEAD | sed -n '1,/^$/s/^parent //p' | xargs)
  if [ "${parents#* }" = "$PULL_HEAD" ] && [ "$parents" != "$PULL_HEAD" ]; then
    echo "${parents% *}"
  else
    git merge-base "$PULL_BASE" HEAD 2>/dev/null ||
      api "repos/$GITHUB_REPOSITORY/compare/$PULL_BASE...$PULL_HEAD?per_page=1" --jq .merge_base_commit.sha
  fi
}

# commit_of REVISION prints a revision's commit, and fetches it if the clone lacks it.
commit_of() {
  git rev-parse --quiet --verify --end-of-options "$1^{commit}" && return
  local options=(--quiet --no-tags)
  [ "$(git rev-parse --is-shallow-repository)" = false ] || options+=(--depth=1)
  git fetch "${options[@]}" --end-of-options origin "${1#origin/}" && git rev-parse 'FETCH_HEAD^{commit}'
}

# planned_bump prints the largest release that the pull request's labels name, or else the input bump.
# It asks for the labels: those in the event are stale when a job is run again, and a merge queue's event has none.
planned_bump() {
  local number=$PULL_NUMBER labels='' bump
  if [[ $QUEUE_BRANCH =~ /pr-([0-9]+)-[0-9a-f]+$ ]]; then number=${BASH_REMATCH[1]}; fi
  if [ -n "$INPUT_BUMP_LABEL" ] && [ -n "$number" ]; then
    labels=$(api --paginate "repos/$GITHUB_REPOSITORY/issues/$number/labels" --jq '.[].name') || return
  fi
  for bump in major minor patch; do
    if grep --quiet --ignore-case --line-regexp --fixed-strings -- "$INPUT_BUMP_LABEL$bump" <<<"$labels"; then
      echo "$bump"
      return
    fi
  done
  echo "$INPUT_BUMP"
}

base=$INPUT_BASE
if [ -z "$base$PULL_HEAD" ]; then
  echo "There is nothing to review against: this is not a pull request, and the input base is not set."
  exit 0
elif [ -z "$base" ]; then
  base=$(branch_point) || fail "cannot find where the pull request starts: set fetch-depth: 0 for actions/checkout"
  if [ "$(git rev-parse HEAD)" = "$PULL_BASE" ] || [ "$(git rev-parse HEAD)" = "$base" ]; then
    fail "the checkout is the base branch, not the pull request: run this action on the pull_request event"
  fi
fi
commit=$(commit_of "$base") || fail "cannot fetch $base: set fetch-depth: 0 for actions/checkout"

bump=$(planned_bump) || fail "cannot read the pull request's labels: the token needs the permission pull-requests: read"

flag out "${INPUT_OUT:-}"
flag fail-on "$INPUT_FAIL_ON"
flag bump "$bump"
flag accept "$INPUT_ACCEPT"
flags+=(-- "$commit:" ${INPUT_SCHEMA:+"${INPUT_SCHEMA#"$PWD"/}"})

status=0
sdkforge review --format=github "--also=markdown=$WORK/review.markdown" "--also=json=$WORK/review.json" "${flags[@]}" \
  >"$WORK/review.github" 2>"$WORK/review.log" || status=$?
show "$WORK/review.log"
output status "$status"

if [ "$status" -gt 1 ]; then
  # This takes the place of an earlier push's review, which no longer holds.
  printf '<!-- sdkforge-review -->\nThe schema could not be reviewed. The log of the workflow says why.\n' >"$WORK/review.markdown"
  exit 0
fi
cat "$WORK/review.github"
cat "$WORK/review.markdown" >>"$GITHUB_STEP_SUMMARY"
output json "$WORK/review.json"
output bump "$(jq --raw-output .bump "$WORK/review.json")"
output noteworthy "$(jq '(.changes + (.lint // []) | length > 0) or has("notice")' "$WORK/review.json")"
