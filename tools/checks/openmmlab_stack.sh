#!/usr/bin/env bash
# Installs this checkout beside PyTorch 2.0 and a compiled mmcv 2.0.1, and checks it there.
# Usage: openmmlab_stack.sh ENVIRONMENT_FOLDER [CHECKPOINT...]   (needs micromamba)
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
environment=$1
[ -d "$environment" ] || micromamba create -y -p "$environment" -c conda-forge \
  python=3.11 'mmcv=2.0.1=cpu*' 'pytorch=2.0.0=cpu*' torchvision=0.15.2 numpy=1.26 pip
export PATH="$environment/bin:$PATH"
python -m pip install --quiet "$here/../..[mmdeploy]"
python "$here/openmmlab_stack.py" "${@:2}"
