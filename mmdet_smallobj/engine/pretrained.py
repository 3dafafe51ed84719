"""Starting weights: fetching them, mapping their keys, and saying what loaded."""

import re
import socket
from collections import Counter
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from urllib.parse import urlparse

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import Tensor, nn

from mmdet_smallobj.engine.weight_files import read_weight_file
from mmdet_smallobj.errors import InputError
from mmdet_smallobj.zoo import find_model

_WAYS_OUT = "Pass a local copy with --load-from FILE, or train from scratch with --no-pretrained."
_TIMEOUT_SECONDS = 15
# From the MBAN authors' names (and their yolov5_l.pth) to MMYOLO's. Rules apply in turn.
_AUTHORS_KEYS = (
    (r"^backbone\.dark(\d)", lambda match: f"backbone.stage{int(match[1]) - 1}"),
    (r"^(backbone\.stage4\.1)\.cv(\d)", r"\1.conv\2"),
    (r"^conv_for_feat3", "neck.reduce_layers.2"),
    (r"^conv3_for_upsample1", "neck.top_down_layers.0.0"),
    (r"^conv_for_feat2", "neck.top_down_layers.0.1"),
    (r"^conv3_for_upsample2", "neck.top_down_layers.1"),
    (r"^conv3_for_downsample(\d)", lambda match: f"neck.bottom_up_layers.{int(match[1]) - 1}"),
    (
        r"^(down_sample\d)\.cv(\d)",
        lambda match: (
            f"{match[1]}."
            + ("reduce", "conv_3x3", "conv_1x1", "pool_1x1", "output")[int(match[2]) - 1]
        ),
    ),
    (r"^down_sample(\d)", lambda match: f"neck.downsample_layers.{int(match[1]) - 1}"),
    (r"^yolo_head_P(\d)", lambda match: f"bbox_head.head_module.convs_pred.{int(match[1]) - 3}"),
    (r"\.m\.(\d+)\.cv(\d)", r".blocks.\1.conv\2"),
    (r"\.cv(\d)\.", lambda match: f".{('main', 'short', 'final')[int(match[1]) - 1]}_conv."),
)


@dataclass
class StartingWeights:
    """Tensors under this project's key names, and the classes that their head was trained for."""

    source: str
    tensors: dict[str, Tensor]
    classes: tuple[str, ...] | None = None

    def load_into(self, model: nn.Module, classes: tuple[str, ...]) -> str:
        """Loads what fits, and returns a report. The anchors stay the run's own."""
        own = model.state_dict()
        same_classes = self.classes in (None, classes)
        fitting = {
            name: tensor
            for key, tensor in self.tensors.items()
            for name in (key, f"backbone.{key}", f"roi_head.shared_head.{key}")
            if name in own
            and own[name].shape == tensor.shape
            and name != "bbox_head.anchors"
            and (same_classes or "convs_pred" not in name)
        }
        total: Counter[str] = Counter()
        loaded: Counter[str] = Counter()
        for name, parameter in model.named_parameters():
            total[name.split(".")[0]] += parameter.numel()
            loaded[name.split(".")[0]] += parameter.numel() * (name in fitting)
        if loaded["backbone"] < 0.5 * total["backbone"]:
            raise InputError(
                f"{self.source} is for another network: it fits "
                f"{loaded['backbone'] / total['backbone']:.0%} of this backbone. {_WAYS_OUT}"
            )
        model.load_state_dict(fitting, strict=False)
        shares = ", ".join(f"{part} {loaded[part] / total[part]:.0%}" for part in total)
        return f"Loaded {len(fitting)} tensors from {self.source}: {shares}. The rest start random."


def fetch_weights(source: str) -> StartingWeights:
    """From a file, a URL, a zoo name, or `timm://NAME`."""
    scheme = urlparse(source).scheme
    try:
        if scheme == "timm":
            return StartingWeights(source, _from_timm(source.removeprefix("timm://")))
        path = (
            _download(source)
            if scheme in ("http", "https")
            else find_model(source, checkpoint=True)
        )
    except Exception as error:
        cause = str(error).partition("\n")[0]
        raise InputError(
            f"cannot download the starting weights {source}: {cause}\n{_WAYS_OUT}"
        ) from error
    try:
        return _read(source, path)
    except (SafetensorError, AttributeError, KeyError, TypeError) as error:
        raise InputError(f"{path}: damaged weights: {error!r}") from error


def _read(source: str, path: Path) -> StartingWeights:
    if path.suffix == ".safetensors" and path.is_file():
        return StartingWeights(source, load_file(path))
    content = read_weight_file(path)
    tensors = content.get("state_dict", content)
    tensors = {k.removeprefix("module."): v for k, v in tensors.items() if isinstance(v, Tensor)}
    if any(key.startswith("backbone.dark") for key in tensors):
        tensors = {from_authors_key(key): value for key, value in tensors.items()}
    classes = tuple(content["meta"]["spec"]["classes"]) if "format_version" in content else None
    return StartingWeights(source, tensors, classes)


def from_authors_key(key: str) -> str:
    for pattern, replacement in _AUTHORS_KEYS:
        key = re.sub(pattern, replacement, key)
    return key


def _from_timm(name: str) -> dict[str, Tensor]:
    import timm

    return dict(timm.create_model(name, pretrained=True).state_dict())


def _download(url: str) -> Path:
    # Many URLs end in the same name, such as best.pth.
    name = f"{sha256(url.encode()).hexdigest()[:16]}-{Path(urlparse(url).path).name}"
    path = Path(torch.hub.get_dir(), "checkpoints", name)
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        previous = socket.getdefaulttimeout()
        socket.setdefaulttimeout(_TIMEOUT_SECONDS)
        try:
            torch.hub.download_url_to_file(url, str(path))
        finally:
            socket.setdefaulttimeout(previous)
    return path
