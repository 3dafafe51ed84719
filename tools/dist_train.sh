#!/usr/bin/env bash
# Usage: dist_train.sh CONFIG PROCESSES [options of `smallobj train`]
exec "$(dirname "$0")/dist_run.sh" "$2" train "$1" "${@:3}"
