#!/bin/sh
# Starts a test binary. The programs that its tests build count their lines too, in a folder that outlasts `go test`.
GOFLAGS="$GOFLAGS -cover"
GOCOVERDIR=${0%/go/*}/coverage/go/programs
export GOFLAGS GOCOVERDIR
exec "$@"
