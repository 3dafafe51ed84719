"""OpenVINO, 2022.3 or current, without its telemetry."""

from __future__ import annotations

import sys
from typing import Any

from mmdet_smallobj.errors import InputError


def import_openvino() -> Any:
    # OpenVINO and NNCF use silent stand-ins when this package cannot be imported.
    sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]
    try:
        import openvino

        if hasattr(openvino, "Core"):
            return openvino
        import openvino.runtime
    except ImportError as error:
        raise InputError(
            f"OpenVINO cannot be imported ({error}). Run `pip install openvino` or, for Intel's "
            "archive, source its setupvars.sh."
        ) from error
    return openvino.runtime
