#!/bin/sh
# Only programs that exist get a stand-in, because scripts choose between `python` and `python3` by what they find.
hooks=${0%/python/*}
chmod +x "$hooks/python/keep-path.sh"
for program in python python3 pytest coverage; do
  if command -v "$program" >/dev/null; then ln -s ../python/keep-path.sh "$hooks/bin/$program"; fi
done
