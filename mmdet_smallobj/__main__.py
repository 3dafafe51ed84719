"""`python -m mmdet_smallobj`, which is what `torchrun -m` needs."""

from mmdet_smallobj.cli import main

raise SystemExit(main())
