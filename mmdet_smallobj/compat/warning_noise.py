"""Fault: the frozen OpenMMLab packages call deprecated PyTorch APIs, which users cannot change."""

import warnings


def silence() -> None:
    for category in (FutureWarning, DeprecationWarning, SyntaxWarning):
        warnings.filterwarnings("ignore", category=category, module=r"mm(engine|cv|det|yolo)\.")
    warnings.filterwarnings("ignore", message=r"torch\.meshgrid: in an upcoming release")
    warnings.filterwarnings("ignore", message=r".*torch\.jit\.(script|interface)")
