#!/usr/bin/env bash
# Lints the scripts, the workflows, and the files that Signoff runs in other languages' tools.
# oxlint covers the JavaScript among them.
set -euo pipefail
cd "$(dirname "$0")/.."

shellcheck scripts/*.sh scripts/action/*.sh test/agents/*.sh
actionlint .github/workflows/*.yml
ruff check --no-cache bench/eval

cd packages/ecosystems
ruff check --no-cache src
ruff format --no-cache --check src
find src ../workspace/src \( -name '*.sh' -o -path '*/bin/*' \) -type f -print0 | xargs -0 -r shellcheck
