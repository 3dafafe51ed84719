#!/usr/bin/env bash
# Usage: dist_test.sh CONFIG CHECKPOINT PROCESSES [options of `smallobj test`]
exec "$(dirname "$0")/dist_run.sh" "$3" test "$1" "$2" "${@:4}"
