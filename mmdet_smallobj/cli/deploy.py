"""Export a checkpoint to a folder that OpenVINO runs, and check it."""

import os
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mmdet_smallobj.cli import options
from mmdet_smallobj.edge.arguments import fraction
from mmdet_smallobj.errors import InputError
from mmdet_smallobj.zoo import find_model

if TYPE_CHECKING:
    from mmdet_smallobj.edge.manifest import Manifest

TARGETS = ("cpu", "int8", "ncs2")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("names", nargs="+", metavar="ARG", help="CHECKPOINT, or DEPLOY_CFG CONFIG CHECKPOINT IMG")
    add("--target", choices=TARGETS, help="default: the deploy config's, or cpu")
    add("--work-dir", type=Path, metavar="D", help="default: openvino_<target> by the checkpoint")
    add("--data", help=f"{options.DATA_HELP} (default: what the model was trained on)")
    options.add_reading_options(parser)
    add("--image", "--test-img", nargs="+", default=[], type=Path, help="check on these images")
    add("--config", help="needed only for a network with components of your own")
    add("--max-loss", type=fraction, metavar="X", help="the val mAP50 that int8 may cost (0.01)")
    add(
        "--check-ncs2", action="store_true", help="also run OpenVINO 2022.3 and the Myriad compiler"
    )
    add("--dump-info", action="store_true", help="write MMDeploy's three descriptive JSON files")
    add("--device", default="cpu", help="where the checkpoint runs for the comparison")
    add("--log-level", help="accepted, as MMDeploy does; it has no effect")


def run(args: Namespace) -> None:
    if len(args.names) not in (1, 4):
        raise InputError("give CHECKPOINT, or MMDeploy's DEPLOY_CFG CONFIG CHECKPOINT IMG")
    settings: dict[str, Any] = {}
    config, path, pictures = args.config, args.names[0], args.image
    if args.names[1:]:
        deploy_config, config, path, picture = args.names
        settings, pictures = _read_deploy_config(deploy_config), [Path(picture), *pictures]
    flags = {"target": args.target, "max_loss": args.max_loss}
    settings.update({name: value for name, value in flags.items() if value is not None})
    if args.check_ncs2 and settings.setdefault("target", "ncs2") != "ncs2":
        raise InputError("--check-ncs2 needs --target ncs2")
    checkpoint = find_model(path, checkpoint=True)
    if not checkpoint.is_file():
        raise InputError(f"{path}: no such checkpoint")
    input_wh = settings.pop("input_wh", None)

    from mmdet_smallobj.edge.images import read_image

    images = [read_image(picture) for picture in pictures]
    from mmdet_smallobj.engine.inference import load_for_inference

    loaded = load_for_inference(checkpoint, args.device, config)
    from mmdet_smallobj.deploy.export import ExportOptions, export
    from mmdet_smallobj.edge.manifest import Manifest
    from mmdet_smallobj.evaluation.selection import data_for

    if input_wh and tuple(input_wh) != loaded.pipeline.spec.input_wh:
        raise InputError(
            f"the deploy config asks for an input of {tuple(input_wh)}, but the model was trained "
            f"for {loaded.pipeline.spec.input_wh}; set its input_shape to None"
        )
    recorded = loaded.checkpoint.data
    at_hand = args.data or os.path.exists(recorded["source"]["paths"][0])
    data = data_for(recorded, args.data, options.reading_options(args)) if at_hand else None
    if checkpoint != Path(path):  # a zoo model, which was checked on its own val images
        settings["proven_precisions"] = tuple(Manifest.load(checkpoint.parent).cpu_precisions)
    chosen = ExportOptions(**settings, check_ncs2=args.check_ncs2, dump_info=args.dump_info)
    folder = args.work_dir or Path(path).parent / f"openvino_{chosen.target}"
    _report(export(loaded, folder, chosen, images, data), folder)


def _read_deploy_config(name: str) -> dict[str, Any]:
    from mmdet_smallobj.engine.configs import load_config

    cfg = load_config(name)
    backend = cfg.get("backend_config", {}).get("type")
    if backend != "openvino" or cfg.get("target", "cpu") not in TARGETS:
        raise InputError(f"{name}: not an OpenVINO deploy config, such as openvino_cpu")
    settings = {key: cfg[key] for key in ("target", "max_loss") if key in cfg}
    return {**settings, "input_wh": cfg.get("onnx_config", {}).get("input_shape")}


def _report(manifest: "Manifest", folder: Path) -> None:
    checks = manifest.checks
    graph = "Before quantisation, it" if manifest.target == "int8" else "It"
    print(
        "{} matches the checkpoint within {pixels:.3f} px and {score:.4f} in score.".format(
            graph, **checks["difference"]
        )
    )
    if not checks["real_images"]:
        print("That was on a generated picture. Pass --data or --image to check on real ones.")
    if "export_mAP50" in checks:
        print(
            "val mAP50: checkpoint {checkpoint_mAP50:.4f}, export {export_mAP50:.4f}.".format(
                **checks
            )
        )
    print(f"A CPU may compute it in {' or '.join(manifest.cpu_precisions)}.")
    if "largest_activation" in checks:
        print(f"The largest activation is {checks['largest_activation']:.0f}; FP16 holds 65504.")
    if "myriad_blob_bytes" in checks:
        megabytes = checks["myriad_blob_bytes"] / 2**20
        print(f"It runs on OpenVINO 2022.3, and compiles to a Myriad blob of {megabytes:.1f} MB.")
    print(f"Wrote {folder}. Run it with: python3 {folder / 'detect.pyz'} IMAGE")
