"""The AELNet paper's Tables 4 and 5 for this machine: size, and latency in PyTorch and OpenVINO.

The weights are untrained, which changes only the post-processing: there are no boxes to decode.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch

from mmdet_smallobj.datasets.synthetic import make_scene
from mmdet_smallobj.deploy import conversion
from mmdet_smallobj.edge.benchmark import STAGES, measure
from mmdet_smallobj.edge.images import write_image
from mmdet_smallobj.edge.manifest import MODEL_ONNX, MODEL_XML, Manifest
from mmdet_smallobj.edge.openvino_backend import OpenVinoBackend
from mmdet_smallobj.edge.pipeline import Pipeline
from mmdet_smallobj.edge.spec import ModelSpec
from mmdet_smallobj.engine.configs import load_config
from mmdet_smallobj.engine.inference import TorchBackend
from mmdet_smallobj.engine.networks import build_network, use_channels_last
from mmdet_smallobj.engine.plan import network_cost
from mmdet_smallobj.evaluation.tables import table

CONFIGS = (
    "aelnet_voc",
    "aelnet_lite_voc",
    "yolov4_voc",
    "yolov4_tiny_voc",
    "mban_yolov5l_voc",
    "mban_a_yolov5l_voc",
)
FRAMES = 7


def rows_of(name: str, folder: Path) -> tuple[list[object], list[object]]:
    cfg = load_config(name)
    cost, network = network_cost(cfg), build_network(cfg.model)
    network.bbox_head.head_module.init_weights()  # biases that expect no objects
    use_channels_last(network.eval())
    classes = tuple(map(str, range(cfg.num_classes)))
    spec = ModelSpec(classes, (cfg.img_size,) * 2, 0.5, network.bbox_head.coding)
    photo = str(folder / "photo.jpg")
    stages = measure(Pipeline(spec, TorchBackend(network)), photo, FRAMES, 1)["latency_ms"]
    runtime = stages["inference"] + stages["postprocess"]
    size = [name, cfg.img_size, f"{cost['params'] / 1e6:.2f}", f"{cost['gmacs']:.2f}"]

    conversion.export_onnx(network, spec, folder / MODEL_ONNX, for_ncs2=False)
    conversion.save_ir(conversion.read_onnx(folder / MODEL_ONNX), folder / MODEL_XML, False)
    backend = OpenVinoBackend(folder, Manifest(spec, "cpu", cost["params"]))
    figures = measure(Pipeline(spec, backend), photo, FRAMES, 1)
    latency = [f"{figures['latency_ms'][stage]:.1f}" for stage in STAGES]
    return [*size, f"{runtime:.0f}", f"{1000 / runtime:.1f}"], [
        name,
        *latency,
        f"{figures['fps']:.1f}",
    ]


def main() -> None:
    torch.manual_seed(0)
    rows = []
    for name in CONFIGS:
        with TemporaryDirectory() as folder:
            write_image(
                Path(folder, "photo.jpg"), make_scene(np.random.default_rng(0), (500, 375))[0]
            )
            rows.append(rows_of(name, Path(folder)))
    sizes, latencies = zip(*rows, strict=True)
    print(table(["Config", "Input", "Params (M)", "GMACs", "PyTorch ms", "FPS"], sizes), end="\n\n")
    print(table(["Config", *STAGES, "FPS"], latencies))


if __name__ == "__main__":
    main()
