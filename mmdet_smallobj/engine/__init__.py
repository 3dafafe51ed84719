"""Training on the mmengine runner, and checkpoints."""

from mmdet_smallobj import compat

compat.apply()  # so that any module here can be imported on its own
