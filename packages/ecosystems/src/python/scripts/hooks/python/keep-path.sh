#!/bin/sh
# shellcheck source=stand-in.sh
. "${0%/bin/*}/stand-in.sh"

# Scripts often set PYTHONPATH outright, which would drop ours.
case $PYTHONPATH in
  *"$hooks/python"*) ;;
  *) export PYTHONPATH="$hooks/python${PYTHONPATH:+:$PYTHONPATH}" ;;
esac
exec "$real" "$@"
