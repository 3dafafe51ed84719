"""`smallobj deploy`, where OpenMMLab users look for it."""

import sys

from mmdet_smallobj.cli import main

if __name__ == "__main__":
    sys.exit(main(["deploy", *sys.argv[1:]]))
