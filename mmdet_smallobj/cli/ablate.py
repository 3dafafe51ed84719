"""Train every row of a paper's ablation, and compare them. Run it again to go on."""

import gc
from argparse import ArgumentParser, Namespace
from pathlib import Path

from mmdet_smallobj.cli import compare, train
from mmdet_smallobj.errors import InputError
from mmdet_smallobj.files import work_dirs


def add_arguments(parser: ArgumentParser) -> None:
    train.add_arguments(parser)
    add = parser.add_argument
    add(
        "--rows", nargs="+", metavar="ROW", help="train only these; other commands may train others"
    )
    add("--split", help="what the table scores (default: test, else val)")


def run(args: Namespace) -> None:
    from mmdet_smallobj.engine import training
    from mmdet_smallobj.engine.ablation import AblationFolder, ablation_rows
    from mmdet_smallobj.engine.configs import load_config
    from mmdet_smallobj.engine.distributed import is_first_rank

    if args.resume not in (None, "auto"):
        raise InputError("each row resumes from its own folder, so --resume takes no file here")
    settings = train.settings_of(args)
    cfg = load_config(args.config, settings)
    rows = ablation_rows(cfg)
    if unknown := [row for row in args.rows or () if row not in rows]:
        raise InputError(f"no row {unknown[0]} in this ablation. It has {', '.join(rows)}.")
    name = f"ablation_{Path(args.config).stem}"
    folder = AblationFolder(Path(args.work_dir or work_dirs(*(args.data or ())) / name))
    folder.claim_for(cfg)
    for row in args.rows or rows:
        if not folder.is_finished(row):
            print(f"\nRow {row}")
            run_folder = folder.path / row
            resume = "auto" if (run_folder / "last.pth").exists() else None
            own = {**settings, **rows[row], "work_dir": str(run_folder)}
            training.train(args.config, own, resume, how_to_go_on="the same command")
            gc.collect()  # a runner's parts refer to each other, and hold its image cache

    if not is_first_rank():
        return
    with folder.lock:
        if left := [row for row in rows if not folder.is_finished(row)]:
            print(f"The table waits for {', '.join(left)}.")
            return
        parser = ArgumentParser()
        compare.add_arguments(parser)
        table = Namespace(split=args.split, work_dir=folder.path)
        compare.run(parser.parse_args([str(folder.path.absolute() / row) for row in rows], table))
