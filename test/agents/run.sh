#!/usr/bin/env bash
# Installs the pinned agents, then runs the tests with an empty environment and no network but loopback.
set -euo pipefail
cd "$(dirname "$0")/../.."
agents=$PWD/test/agents

if ! unshare --map-root-user --net ip link set lo up; then
  echo "These tests need Linux with user namespaces, unshare (util-linux) and ip (iproute2)." >&2
  exit 2
fi
if [ ! "$agents/node_modules/.package-lock.json" -nt "$agents/package-lock.json" ]; then
  # "npm ci" would want the lock file to hold opencode's builds for other systems too.
  npm install --prefix "$agents" --no-save --no-audit --no-fund
fi

exec env -i PATH="$agents/node_modules/.bin:$PATH" \
  unshare --map-root-user --net --pid --fork --mount-proc --kill-child \
  sh -c 'ip link set lo up && exec node_modules/.bin/vitest run --config test/agents/vitest.config.ts "$@"' sh "$@"
