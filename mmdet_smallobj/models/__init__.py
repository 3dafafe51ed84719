"""Networks. `mmdet_smallobj.register` registers them."""

from mmdet_smallobj import compat
from mmdet_smallobj.compat.eager_imports import import_mmdet_models

compat.apply()  # so that any module here can be imported on its own
import_mmdet_models()
