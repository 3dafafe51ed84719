"""Train every row of a paper's ablation, and compare them. Run it again to go on."""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path

from mmdet_smallobj.cli import compare, train
from mmdet_smallobj.errors import InputError
from mmdet_smallobj.files import work_dirs


def add_arguments(parser: ArgumentParser) -> None:
    train.add_arguments(parser)
    parser.add_argument("--split", help="what the table scores (default: test, else val)")


def run(args: Namespace) -> None:
    from mmdet_smallobj.engine import training
    from mmdet_smallobj.engine.ablation import ablation_rows
    from mmdet_smallobj.engine.configs import load_config
    from mmdet_smallobj.engine.distributed import is_first_rank
    from mmdet_smallobj.engine.resuming import require_same_length

    if args.resume not in (None, "auto"):
        raise InputError("each row resumes from its own folder, so --resume takes no file here")
    settings = train.settings_of(args)
    cfg = load_config(args.config, settings)
    rows = ablation_rows(cfg)
    name = f"ablation_{Path(args.config).stem}"
    root = Path(args.work_dir or work_dirs(*(args.data or ())) / name)
    for row, changes in rows.items():
        folder = root / row
        if _is_finished(folder):
            require_same_length(folder, cfg)
            continue
        print(f"\nRow {row}")
        resume = "auto" if (folder / "last.pth").exists() else None
        training.train(args.config, {**settings, **changes, "work_dir": str(folder)}, resume)

    if is_first_rank():
        parser = ArgumentParser()
        compare.add_arguments(parser)
        table = Namespace(split=args.split, work_dir=root)
        compare.run(parser.parse_args([str(root.absolute() / row) for row in rows], table))


def _is_finished(folder: Path) -> bool:
    # The plot is the last thing that a run writes.
    summary = folder / "train.json"
    return (folder / "training.png").exists() and json.loads(summary.read_bytes())["finished"]
