#!/bin/sh
# Gradle skips a test task whose outputs are up to date. This removes the one that only Gradle itself reads.
find . \( -name node_modules -o -name .git -o -name src \) -prune -o \
  -type d -path '*/test-results/*/binary' -prune -exec rm -rf {} + 2>/dev/null
