#!/bin/sh
# Copies the reports that Maven and Gradle wrote in this run to the hooks' folder. A file's ctime cannot be set.
hooks=${0%/jvm/*}
count=0

find . \( -name node_modules -o -name .git \) -prune -o \
  -type f -name 'TEST-*.xml' -cnewer "$hooks/run.json" -print 2>/dev/null |
  while IFS= read -r report; do
    case $report in
      # Test data that a build copied, and TestNG's second report of the same tests.
      */test-classes/* | */build/resources/* | */junitreports/*) continue ;;
      */surefire-reports/* | */failsafe-reports/*) runner=maven ;;
      */test-results/*) runner=gradle ;;
      *) continue ;;
    esac
    count=$((count + 1))
    cp "$report" "$hooks/reports/$runner.$count"
  done
