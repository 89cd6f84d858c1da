"""Is a Libero worth three cards? `python examples/libero_study.py [MATCHES]`."""

import os
import sys

from calcio_zona.simulation import Contender, Study, simulate

if __name__ == "__main__":
    study = Study(a=Contender(line_up="2P2 4L2 3D2 5T1 5T1 4C2 4C2 4A2"), b=Contender())
    matches = max(int(sys.argv[1]), 2) if sys.argv[1:] else 200  # one match has no interval
    report = simulate(study, matches, workers=os.cpu_count() or 1)
    value, low, high = report.measures["goal_difference"]
    print(f"Goals a match gained by the Libero: {value:+.2f} ({low:+.2f} to {high:+.2f})")
