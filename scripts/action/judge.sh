#!/usr/bin/env bash
# Runs `signoff verify` or `signoff review` with the action's inputs.
set -euo pipefail

fail() {
  echo "::error title=Signoff::$1"
  exit 2
}

case "$COMMAND" in
  verify | review) flags=(--github --base "$BASE") ;;
  *) fail 'The input "command" must be verify or review.' ;;
esac
if [ "$RUNNER_OS" = Linux ]; then flags+=(--sandbox required); fi
if [ "$COMMAND" = review ] && [ -n "$TASK" ]; then flags+=("--task=$TASK"); fi

# Only the run that the label itself starts is approved. A later push starts another, with the label still there.
if [ "$EVENT_ACTION" = labeled ] && [ -n "$APPROVAL_LABEL" ] && [ "$EVENT_LABEL" = "$APPROVAL_LABEL" ]; then
  flags+=(--allow-test-changes '**' --allow-test-changes '*::*' --allow-suspicious '**')
fi

# xargs splits at spaces and honours quotes, and unlike a shell it runs nothing.
if [ -n "${ARGS//[[:space:]]/}" ]; then
  xargs true <<<"$ARGS" 2>/dev/null || fail 'The input "args" has a quote that is not closed.'
  while IFS= read -r -d '' word; do flags+=("$word"); done < <(xargs printf '%s\0' <<<"$ARGS")
fi

exec node "$GITHUB_ACTION_PATH/dist/cli.js" "$COMMAND" "${flags[@]}"
