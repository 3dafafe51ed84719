#!/usr/bin/env bash
# Usage: slurm_test.sh PARTITION JOB_NAME CONFIG CHECKPOINT [options of `smallobj test`]
exec "$(dirname "$0")/slurm_run.sh" "$1" "$2" test "${@:3}"
