"""Memory along any `smallobj` command: `memory.py train CONFIG --data DATA --minutes 60`.

Prints the most that the run and its workers held in each tenth of its time.
"""

import contextlib
import sys
import time

import numpy as np
import psutil

SECONDS_BETWEEN_SAMPLES = 2


def main() -> None:
    run = psutil.Popen([sys.executable, "-m", "mmdet_smallobj", *sys.argv[1:]])
    held = []
    while run.poll() is None:
        with contextlib.suppress(psutil.NoSuchProcess):
            held.append(sum(each.memory_info().rss for each in [run, *run.children(True)]))
        time.sleep(SECONDS_BETWEEN_SAMPLES)
    tenths = [part.max() >> 20 for part in np.array_split(held, 10) if len(part)]
    print("Peak MB in each tenth of the run:", *tenths)
    sys.exit(run.returncode)


if __name__ == "__main__":
    main()
