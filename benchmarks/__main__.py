"""Runs the benchmarks and prints one Markdown table."""

import argparse
import os
import pkgutil
import platform
import re
from importlib import import_module
from pathlib import Path

from benchmarks.harness import Row

VERDICTS = {True: "yes", False: "**no**", None: ""}


def hardware() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    model = cpuinfo.exists() and re.search(r"model name\s*: (.+)", cpuinfo.read_text())
    processor = model[1] if model else platform.processor() or platform.machine()
    python = f"{platform.python_implementation()} {platform.python_version()}"
    return f"{processor}, {os.cpu_count()} cores, {platform.system()}, {python}"


def line(row: Row) -> str:
    ratio = "" if row.ratio is None else f"{row.ratio:.2f}×"
    return f"| {' | '.join([row.what, row.ours, row.peer, ratio, row.target, VERDICTS[row.met]])} |"


def main() -> None:
    found = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])]
    known = [name for name in found if name not in ("__main__", "harness")]
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"any of {', '.join(known)} (default: all)")
    names = parser.parse_args().names
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no benchmark is called {unknown[0]}; choose from {', '.join(known)}")

    print(f"Measured on {hardware()}.\n")
    print("| What | Sandlot | Against | Ratio | Target | Met |\n|---|---|---|---|---|---|")
    for name in names or known:
        module = import_module(f"benchmarks.{name}")
        if hasattr(module, "rows"):
            for row in module.rows():
                print(line(row), flush=True)


if __name__ == "__main__":
    main()
