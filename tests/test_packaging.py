import shutil
import subprocess
import sys
import zipfile
from pathlib import Path


def test_a_built_wheel_holds_the_configs_and_finds_them_by_name(request):
    litter = shutil.ignore_patterns(".*", "build", "work_dirs", "data", "*.egg-info", "__pycache__")
    shutil.copytree(request.config.rootpath, "source", ignore=litter)
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation", "source"],
        check=True,
        capture_output=True,
    )
    with zipfile.ZipFile(next(Path("source/dist").iterdir())) as wheel:
        wheel.extractall("site")
    command = [sys.executable, "-m", "mmdet_smallobj", "configs", "--paths"]
    listed = subprocess.check_output(command, cwd="site", text=True).splitlines()
    assert (
        str(Path("site/mmdet_smallobj/.mim/configs/mban/mban_yolov5l_voc.py").absolute()) in listed
    )
    for name in (
        ".mim/tools/train.py",
        "evaluation/report.html",
        "deploy/requirements/openvino-2021.4.txt",
    ):
        assert Path("site/mmdet_smallobj", name).is_file()
    assert "mmcv-lite" in next(Path("site").glob("*.dist-info/METADATA")).read_text()
