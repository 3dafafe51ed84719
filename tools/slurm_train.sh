#!/usr/bin/env bash
# Usage: slurm_train.sh PARTITION JOB_NAME CONFIG WORK_DIR [options of `smallobj train`]
exec "$(dirname "$0")/slurm_run.sh" "$1" "$2" train "$3" --work-dir "$4" "${@:5}"
