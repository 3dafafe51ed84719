"""Training on the mmengine runner, and checkpoints."""

import os

from mmdet_smallobj import compat

# Huge pages for large tensors make a CPU step a tenth faster. PyTorch reads this only once.
os.environ.setdefault("THP_MEM_ALLOC_ENABLE", "1")
compat.apply()  # so that any module here can be imported on its own
