"""Repairs that let MMYOLO 0.6 run on current PyTorch, NumPy and setuptools, applied in memory."""

from mmdet_smallobj.compat import mmcv_ops, package_paths, warning_noise


def apply() -> None:
    """Call before importing MMDetection's or MMYOLO's models. Calling again does no harm."""
    warning_noise.silence()
    package_paths.repair()
    mmcv_ops.supply()
