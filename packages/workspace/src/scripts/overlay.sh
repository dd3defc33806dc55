#!/bin/sh
# Reads and changes the files of an overlay, from inside the sandbox that mounts it.
# Usage: overlay.sh ACTION EXCHANGE_DIR [FILE]. Contents pass in and out through EXCHANGE_DIR.
action=$1 exchange=$2 file=$3

case $action in
  apply)
    xargs -0r rm -rf -- <"$exchange/gone" || exit
    # This fails on each folder that still holds something, as it should.
    xargs -0r rmdir -p -- <"$exchange/folders" 2>/dev/null
    cp -RPf "$exchange/new/." .
    ;;
  write)
    xargs -0r rm -f -- <"$exchange/gone" || exit
    # A link is replaced and not written through. A file is overwritten, so that it keeps its mode.
    # shellcheck disable=SC2016
    xargs -0r sh -c 'for file; do if [ -L "$file" ]; then rm -- "$file"; fi; done' sh <"$exchange/written" || exit
    cp -Rf "$exchange/new/." .
    ;;
  read)
    if [ -f "$file" ]; then cat -- "$file" >"$exchange/content"; fi
    ;;
  list)
    # The remaining arguments name the folders to skip.
    shift 3
    for name; do
      shift
      set -- "$@" -name "$name" -prune -o
    done
    find . "$@" ! -type d -print0 >"$exchange/content" || true
    ;;
esac
