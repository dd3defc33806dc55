# shellcheck shell=sh
# Sourced by each script in bin/, which stands in for the program of its own name on PATH.
# Sets $hooks to the hooks' folder and $real to the program. What a test starts goes straight to the program.

hooks=${0%/bin/*}
program=${0##*/}
real=

# A version manager's shim may look for the program on PATH in turn, and find this script again in the same process.
case $SIGNOFF_TRIED in "$$:"*) ;; *) SIGNOFF_TRIED=$$: ;; esac

separators=$IFS
IFS=:
for folder in $PATH; do
  case $folder in */signoff-hooks-*) continue ;; esac
  case $SIGNOFF_TRIED in *":$folder/$program:"*) continue ;; esac
  if [ -x "$folder/$program" ] && [ ! -d "$folder/$program" ]; then
    real=$folder/$program
    break
  fi
done
IFS=$separators

if [ -z "$real" ]; then
  echo "$program: command not found" >&2
  exit 127
fi
case $real in */shims/*) export SIGNOFF_TRIED="$SIGNOFF_TRIED$real:" ;; esac
[ -z "$SIGNOFF_IN_RUNNER" ] || exec "$real" "$@"

# Makes an empty report for the runner that is named, and prints its path.
new_report() {
  mktemp "$hooks/reports/$1.XXXXXX"
}

# Runs a command as a test runner: what it starts is the tests' own business.
as_runner() {
  SIGNOFF_IN_RUNNER=1 "$@"
}
