"""What every benchmark shares. A benchmark is a module here whose `rows()` yields `Row`s."""

import gc
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True)
class Row:
    """One line of the table. `faster`, `within` and `at_most` work out the last three fields."""

    what: str
    ours: str
    peer: str = ""
    ratio: float | None = None
    target: str = ""
    met: bool | None = None

    @classmethod
    def faster(
        cls, what: str, ours: float, peer: float, *, name: str, unit: str, target: float
    ) -> Self:
        """Ours should be `target` times as fast. A `unit` ending in "/s" is a rate, else a time."""
        ratio = ours / peer if unit.endswith("/s") else peer / ours
        against = f"{name}: {amount(peer, unit)}"
        return cls(what, amount(ours, unit), against, ratio, f"{target:g}× faster", ratio >= target)

    @classmethod
    def within(
        cls, what: str, ours: float, peer: float, *, name: str, unit: str, target: float
    ) -> Self:
        """Ours should cost no more than `target` times what the peer does."""
        ratio = ours / peer
        against = f"{name}: {amount(peer, unit)}"
        return cls(
            what, amount(ours, unit), against, ratio, f"at most {target:g}×", ratio <= target
        )

    @classmethod
    def at_most(cls, what: str, ours: float, *, unit: str, target: float) -> Self:
        """A budget with no peer, such as a size."""
        limit = f"at most {amount(target, unit)}"
        return cls(what, amount(ours, unit), target=limit, met=ours <= target)


def amount(value: float, unit: str) -> str:
    number = f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
    return number + unit if unit.startswith("/") else f"{number} {unit}"


def best_times(*jobs: Callable[[], object], repeats: int = 5) -> list[float]:
    """Each job's least CPU time in seconds. The jobs take turns, so that noise hits all alike."""
    best = [float("inf")] * len(jobs)
    for _ in range(repeats):
        for index, job in enumerate(jobs):
            gc.collect()
            start = time.process_time()
            job()
            best[index] = min(best[index], time.process_time() - start)
    return best


# A child's peak starts at its parent's size, so a small go-between starts the one measured.
MEASURE_CHILD = """
import resource, subprocess, sys
subprocess.run([sys.executable, "-c", sys.argv[1]], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def peak_memory(code: str) -> float:
    """The peak resident size in MB of a fresh Python that runs `code`. Not for Windows."""
    peak = int(subprocess.check_output([sys.executable, "-c", MEASURE_CHILD, code]))
    return peak * (1 if sys.platform == "darwin" else 1024) / 1e6
