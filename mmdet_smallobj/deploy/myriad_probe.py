"""Compiles an ONNX model with Intel's Myriad compiler: `myriad_probe.py MODEL CACHE_FOLDER`.

A script for the OpenVINO 2021.4 environment, on Python 3.9. It needs no stick: the plugin
compiles into its cache before it looks for one.
"""

import sys


def main(model: str, cache: str) -> None:
    from openvino.inference_engine import IECore

    core = IECore()
    core.set_config({"CACHE_DIR": cache}, "")
    try:
        core.load_network(
            core.read_network(model), "MYRIAD", {"VPU_MYRIAD_PLATFORM": "VPU_MYRIAD_2480"}
        )
    except RuntimeError as error:
        if "no available devices" not in str(error).lower():
            sys.exit(str(error))


if __name__ == "__main__":
    main(*sys.argv[1:])
