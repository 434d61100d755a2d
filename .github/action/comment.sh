#!/usr/bin/env bash
# Keeps the review in one comment for each schema. A pull request that changes no API gets none.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/runner.sh"

enabled comment "$INPUT_COMMENT" || exit 0
[ -n "$PULL_NUMBER" ] && [ -f "$WORK/review.markdown" ] || exit 0

SIGNATURE="<!-- sdkforge-schema $SUBJECT -->"
# The tokens of workflows and apps have no user, and write as a bot.
AUTHOR=$(api user --jq .login 2>/dev/null) || AUTHOR=
export SIGNATURE AUTHOR

# Anyone can write the marker, or quote it, so the author has to match too.
own_comments() {
  api --paginate "repos/$GITHUB_REPOSITORY/issues/$PULL_NUMBER/comments" --jq '.[]
    | select(if env.AUTHOR == "" then .user.type == "Bot" else .user.login == env.AUTHOR end)
    | select(.body | startswith("<!-- sdkforge-review -->") and contains(env.SIGNATURE))
    | .id'
}

publish() {
  local ids
  ids=$(own_comments) || return
  { cat "$WORK/review.markdown" && printf '\n%s\n' "$SIGNATURE"; } >"$WORK/comment.md" || return
  if [ -n "$ids" ]; then
    api --silent --method PATCH "repos/$GITHUB_REPOSITORY/issues/comments/${ids%%$'\n'*}" --field "body=@$WORK/comment.md"
  elif [ "$NOTEWORTHY" = true ]; then
    api --silent --method POST "repos/$GITHUB_REPOSITORY/issues/$PULL_NUMBER/comments" --field "body=@$WORK/comment.md"
  fi
}

publish || annotate warning "The comment could not be written, so the review is only in the job's summary. \
A comment needs the permission pull-requests: write, which a pull request from a fork never gets."
