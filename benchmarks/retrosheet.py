"""Reading Retrosheet event files, against chadwickpy's cwevent on one core.

Needs SANDLOT_REFERENCE_DATA: a folder whose retrosheet/games holds event, roster and team files.
"""

import os
import resource
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Row, best_times
from sandlot.scorekeeping import read_retrosheet
from sandlot.scorekeeping.retrosheet import events, games, paper
from sandlot.scorekeeping.scorebook.outcome import settle

SEASON = 2430


def read_cold(path: Path) -> int:
    """Read with nothing remembered from an earlier run, and add up each line score."""
    for cached in (paper._entry, events._written_advance, games._player, settle):
        cached.cache_clear()
    return len([(game.away, game.home) for game in read_retrosheet(path)])


def cwevent_seconds(folder: Path, *arguments: str) -> float:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    start = spent()
    command = [shutil.which("cwevent", path=Path(sys.executable).parent) or "cwevent", *arguments]
    environment = os.environ | {"CHADWICK_JOBS": "1"}
    subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)
    return spent() - start


def peer_seconds(folder: Path, files: list[Path]) -> float:
    """One run a season, less the time that each takes to start."""
    start_up = min(cwevent_seconds(folder, "-d") for _ in range(3))
    total = 0.0
    for year in sorted({path.name[:4] for path in files}):
        names = [path.name for path in files if path.name.startswith(year)]
        total += min(cwevent_seconds(folder, "-y", year, *names) for _ in range(2)) - start_up
    return total


def rows() -> Iterator[Row]:
    if not (data := os.environ.get("SANDLOT_REFERENCE_DATA")):
        yield Row("`read_retrosheet`", "not run: set SANDLOT_REFERENCE_DATA")
        return
    folder = Path(data).resolve() / "retrosheet" / "games"
    files = sorted(folder.glob("*.EV?"))
    count = read_cold(folder)
    texts = b"".join(b"\n" + path.read_bytes() for path in files).split(b"\nid,")[1:]
    with tempfile.TemporaryDirectory() as scratch:
        season = Path(scratch, "season.EVN")
        season.write_bytes(b"".join(b"\nid," + texts[n % count] for n in range(SEASON)))
        sample, whole = best_times(lambda: read_cold(folder), lambda: read_cold(season), repeats=3)
    yield Row.faster(
        f"`read_retrosheet`, {count} games",
        count / sample,
        count / peer_seconds(folder, files),
        name="chadwickpy's cwevent",
        unit="games/s",
        target=3,
    )
    yield Row.within(
        f"`read_retrosheet`, each of {SEASON:,} games (the same ones repeated)",
        1000 * whole / SEASON,
        1000 * sample / count,
        name=f"each of {count}",
        unit="ms",
        target=1.25,
    )
