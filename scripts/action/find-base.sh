#!/usr/bin/env bash
# Gives the step's output `commit`: where the checkout forked from its base. Fetches as much history as that takes.
set -euo pipefail

fail() {
  echo "::error title=Signoff::$1"
  exit 2
}

# A checkout that kept its credentials needs no token, and a second header would be refused.
if [ -n "$FETCH_TOKEN" ] && ! git config --get-regexp '^http\..*extraheader$' >/dev/null; then
  credentials=$(printf 'x-access-token:%s' "$FETCH_TOKEN" | base64 | tr -d '\n')
  export GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0="http.$GITHUB_SERVER_URL/.extraheader"
  export GIT_CONFIG_VALUE_0="AUTHORIZATION: basic $credentials"
fi

is_shallow() { [ "$(git rev-parse --is-shallow-repository)" = true ]; }

# Prints the commit that a ref names here or on the remote.
commit_of() {
  git rev-parse --verify --quiet --end-of-options "$1^{commit}" && return
  local depth=()
  if is_shallow; then depth=(--depth=1); fi
  git fetch --quiet --no-tags ${depth[@]+"${depth[@]}"} --end-of-options origin "${1#origin/}" && git rev-parse FETCH_HEAD
}

head=$(git rev-parse --verify --quiet HEAD) || fail 'There is no git checkout here. Run actions/checkout first.'
# The commit itself names its parents, even where a shallow clone hides them.
parents=$(git cat-file commit HEAD | sed -n '/^$/q; s/^parent //p' | tr '\n' ' ')
read -r first_parent second_parent _ <<<"$parents"

if [ -n "$GIVEN_BASE" ]; then
  base=$(commit_of "$GIVEN_BASE") || fail 'The input "base" names no commit, branch or tag. Check it.'
else
  wanted=${PULL_REQUEST_BASE:-${MERGE_GROUP_BASE:-$BEFORE_PUSH}}
  # GitHub checks out the pull request merged into the newest base, which the event's own base may lag behind.
  if [ -n "$PULL_REQUEST_HEAD" ] && [ "$second_parent" = "$PULL_REQUEST_HEAD" ]; then wanted=$first_parent; fi
  # A new branch has no commit before its push, and a forced push may have lost it.
  base=$(commit_of "$wanted" 2>/dev/null || commit_of "$DEFAULT_BRANCH") ||
    fail 'The base cannot be fetched. Give the job "contents: read", or set the input "base".'
fi

for more in --deepen=50 --deepen=1000 --unshallow; do
  is_shallow || break
  git fetch --quiet --no-tags "$more" origin "$head" "$base"
  if git merge-base "$base" "$head" >/dev/null; then break; fi
done

fork=$(git merge-base "$base" "$head") || fail 'The checkout and its base share no history. Set the input "base".'
echo "commit=$fork" >>"$GITHUB_OUTPUT"
