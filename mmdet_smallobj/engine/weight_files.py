"""Reading PyTorch files without running anything that they contain."""

import pickle
import zipfile
from pathlib import Path
from types import SimpleNamespace
from typing import IO, Any

import torch

from mmdet_smallobj.errors import InputError

MAX_UNPACKED_BYTES = 8 * 2**30
_TENSOR_PARTS = {
    ("collections", "OrderedDict"),
    ("torch._utils", "_rebuild_tensor_v2"),
    ("torch._utils", "_rebuild_parameter"),
}


class _Inert:
    """Stands in for any other object, such as the logs in a stock MMYOLO checkpoint."""

    def __init__(self, *args: object, **kwargs: object) -> None:
        pass

    def _discard(self, *args: object) -> None:
        pass

    __setstate__ = __setitem__ = __call__ = append = extend = _discard


class _TensorUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        # torch.load answers for storage types itself, before it asks here.
        return super().find_class(module, name) if (module, name) in _TENSOR_PARTS else _Inert


def _load(stream: IO[bytes], **options: Any) -> Any:
    return _TensorUnpickler(stream, **options).load()


def read_weight_file(path: Path) -> dict[str, Any]:
    """Tensors and plain data. `weights_only` would refuse stock checkpoints for their logs."""
    if not path.is_file():
        raise InputError(f"{path}: no such file")
    tensors_only = SimpleNamespace(__name__=__name__, Unpickler=_TensorUnpickler, load=_load)
    try:
        _check_archive(path)
        content = torch.load(path, "cpu", pickle_module=tensors_only, weights_only=False)
    except InputError:
        raise
    except Exception as error:
        raise InputError(f"{path}: not a checkpoint, or a damaged one") from error
    if not isinstance(content, dict):
        raise InputError(f"{path}: holds no state dict")
    return content


def _check_archive(path: Path) -> None:
    if not zipfile.is_zipfile(path):
        return
    with zipfile.ZipFile(path) as archive:
        if any(name.endswith("constants.pkl") for name in archive.namelist()):
            raise InputError(f"{path}: a TorchScript program, not a checkpoint")
        if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise InputError(f"{path}: unpacks to more than {MAX_UNPACKED_BYTES // 2**30} GB")
