"""From a checkpoint to a verified OpenVINO folder."""

from mmdet_smallobj import compat

compat.apply()  # so that any module here can be imported on its own
