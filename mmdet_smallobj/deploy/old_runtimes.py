"""The two checks for the NCS2 that need no stick, and the old runtimes that they run on."""

import os
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from mmdet_smallobj.edge.manifest import MODEL_ONNX
from mmdet_smallobj.errors import InputError

PI_RUNTIME, MYRIAD_COMPILER = "openvino-2022.3", "openvino-2021.4"
_HERE = Path(__file__).parent


def runtimes_folder() -> Path:
    default = Path.home() / ".cache" / "mmdet-smallobj" / "runtimes"
    return Path(os.environ.get("SMALLOBJ_RUNTIMES", default))


def python_of(runtime: str) -> Path:
    return runtimes_folder() / runtime / "bin" / "python"


def _pins(runtime: str) -> Path:
    return _HERE / "requirements" / f"{runtime}.txt"


def is_installed(runtime: str) -> bool:
    stamp = runtimes_folder() / runtime / "installed.txt"
    return stamp.is_file() and stamp.read_bytes() == _pins(runtime).read_bytes()


def require_runtimes() -> None:
    if not (is_installed(PI_RUNTIME) and is_installed(MYRIAD_COMPILER)):
        raise InputError("the NCS2 checks need two old runtimes; run `smallobj runtimes` once")


def install_runtimes(python: str) -> None:
    """Each in its own environment. `python` must be a Python 3.9."""
    version = _run([python, "--version"], f"{python} cannot be run") if shutil.which(python) else ""
    if not version.startswith("Python 3.9"):
        raise InputError(f"{python} is not a Python 3.9; name one with --python")
    for runtime in (PI_RUNTIME, MYRIAD_COMPILER):
        folder = runtimes_folder() / runtime
        if not is_installed(runtime):
            print(f"Installing {runtime} in {folder}")
            _run([python, "-m", "venv", "--clear", folder], f"{folder} cannot be made")
            pip = [python_of(runtime), "-m", "pip", "install", "--no-deps", "-r", _pins(runtime)]
            _run(pip, f"{runtime} cannot be installed")
            shutil.copy(_pins(runtime), folder / "installed.txt")


def run_on_pi_runtime(folder: Path, *arguments: str | Path) -> str:
    """What the folder's `detect.pyz` prints on OpenVINO 2022.3 and Python 3.9, on the CPU."""
    command = [python_of(PI_RUNTIME), "-I", folder / "detect.pyz", *arguments, "--device", "CPU"]
    return _run(command, "OpenVINO 2022.3 cannot run the model")


def compile_for_myriad(folder: Path) -> int:
    """The size of the blob, in bytes."""
    with TemporaryDirectory() as cache:
        probe = [python_of(MYRIAD_COMPILER), "-I", _HERE / "myriad_probe.py"]
        _run([*probe, folder / MODEL_ONNX, cache], "the Myriad compiler refused the model")
        size = sum(blob.stat().st_size for blob in Path(cache).iterdir())
    if not size:
        raise InputError("the Myriad compiler wrote no blob")
    return size


def _run(command: Sequence[object], failure: str) -> str:
    done = subprocess.run(
        list(map(str, command)), capture_output=True, text=True, errors="replace", check=False
    )
    if done.returncode:
        raise InputError(f"{failure}:\n{done.stderr.strip()[-1500:]}")
    return done.stdout
