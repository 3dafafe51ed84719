#!/usr/bin/env bash
# Usage: slurm_run.sh PARTITION JOB_NAME COMMAND [arguments]. GPUS, GPUS_PER_NODE, CPUS_PER_TASK
# and SRUN_ARGS size the job, as with OpenMMLab's scripts. With CPU_ONLY=1 no GPU is asked for, and
# the first two count processes.
per_node=${GPUS_PER_NODE:-8}
read -ra extra <<<"${SRUN_ARGS:-}"
[[ -n ${CPU_ONLY:-} ]] || extra+=(--gres "gpu:$per_node")
export OMP_NUM_THREADS=${OMP_NUM_THREADS:-${CPUS_PER_TASK:-5}}
exec srun --partition "$1" --job-name "$2" --kill-on-bad-exit=1 \
  --ntasks "${GPUS:-8}" --ntasks-per-node "$per_node" \
  --cpus-per-task "${CPUS_PER_TASK:-5}" "${extra[@]}" \
  "${PYTHON:-python}" -u -m mmdet_smallobj "${@:3}" --launcher slurm
