#!/usr/bin/env bash
# Usage: dist_run.sh PROCESSES COMMAND [arguments]. For several machines, set NNODES, NODE_RANK,
# MASTER_ADDR and PORT on each, as with OpenMMLab's scripts.
exec "${PYTHON:-python}" -m torch.distributed.run --nproc-per-node "$1" \
  --nnodes "${NNODES:-1}" --node-rank "${NODE_RANK:-0}" \
  --master-addr "${MASTER_ADDR:-127.0.0.1}" --master-port "${PORT:-29500}" \
  -m mmdet_smallobj "${@:2}" --launcher pytorch
