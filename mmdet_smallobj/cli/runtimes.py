"""Install the two old OpenVINO runtimes that `deploy --check-ncs2` uses."""

from argparse import ArgumentParser, Namespace


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--python", default="python3.9", help="a Python 3.9 to build them with")


def run(args: Namespace) -> None:
    from mmdet_smallobj.deploy.old_runtimes import install_runtimes, runtimes_folder

    install_runtimes(args.python)
    print(f"Both runtimes are ready in {runtimes_folder()}")
