"""The two parts of packaging that pyproject.toml cannot express."""

import shutil
import sysconfig
from importlib.metadata import distributions
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

DEPENDENCIES = [
    "filelock",
    "hotcoco>=1.3,<2",
    "jinja2",
    "lxml>=5",
    "matplotlib>=3.7",
    "mmdet==3.3.0",
    "mmengine==0.10.7",
    "mmyolo==0.6.0",
    "numpy",
    "onnx",
    "opencv-python",
    "openvino>=2023.3",
    "orjson",
    "pillow",
    "psutil",
    "pyyaml",
    "safetensors",
    "timm>=1.0",
    "torch>=2.0",
    "torchvision",
    "tqdm",
]


def has_compiled_mmcv() -> bool:
    """mmcv-lite would overwrite its files. pip hides it from a build, but not its folder."""
    folders = [sysconfig.get_path("purelib"), sysconfig.get_path("platlib")]
    return any(distributions(name="mmcv", path=folders))


class BuildWithMim(build_py):
    """Ships configs and tools under .mim, where OpenMMLab looks for them."""

    def run(self) -> None:
        super().run()
        if not self.editable_mode:
            mim = Path(self.build_lib, "mmdet_smallobj", ".mim")
            shutil.rmtree(mim, ignore_errors=True)
            for name in ("configs", "tools"):
                shutil.copytree(name, mim / name, ignore=shutil.ignore_patterns("__pycache__"))


setup(
    install_requires=DEPENDENCIES + ([] if has_compiled_mmcv() else ["mmcv-lite==2.0.1"]),
    cmdclass={"build_py": BuildWithMim},
)
