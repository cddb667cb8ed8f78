"""What the rows share: paths, levels, timing and the printed table."""

import csv
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
SHARED = ROOT.parent / "shared"
DATA = SHARED / "data"
BUILD = ROOT / "build"
OUTPUT = BUILD / "bench"
CLI = BUILD / "src/cli/statescape-cli"
HERE = ROOT / "tests/bench"
RELEASE = "b0bdeab"
WINDOW = {"GSK_RENDERER": "cairo", "GTK_A11Y": "test", "GSETTINGS_BACKEND": "memory", "GDK_BACKEND": "x11"}


class Run(NamedTuple):
    seconds: float
    peak_mib: float
    status: int
    out: str
    err: str


class Stages(NamedTuple):
    nodes: int
    edges: int
    search: float
    space: float
    layout: float


def board(level: str) -> str:
    for name in ("published-table4.csv", "large.csv"):
        with open(DATA / "levels" / name, newline="", encoding="utf-8") as file:
            for row in csv.DictReader(file):
                if row["level"] == level:
                    return row["board"]
    raise KeyError(level)


def level_names(path: Path) -> list[str]:
    with open(path, newline="", encoding="utf-8") as file:
        return [row["level"] for row in csv.DictReader(file)]


def run(*command: str | Path, env: Mapping[str, str] | None = None, may_fail: bool = False) -> Run:
    """GNU time reads the peak, because a child of Python would inherit Python's."""
    peak = OUTPUT / "peak.txt"
    began = time.perf_counter()
    done = subprocess.run(
        ["/usr/bin/time", "--format=%M", f"--output={peak}", *command],
        env={**os.environ, "LC_ALL": "C.UTF-8", **(env or {})},
        capture_output=True,
        text=True,
    )
    seconds = time.perf_counter() - began
    if done.returncode != 0 and not may_fail:
        sys.exit(f"{' '.join(map(str, command))} failed: {done.stderr}")
    return Run(seconds, int(peak.read_text().split()[-1]) / 1024, done.returncode, done.stdout, done.stderr)


def released(*targets: str) -> Path:
    """The build folder of the last release, with its command line and any further targets built."""
    source = OUTPUT / RELEASE
    if not (source / "build/build.ninja").exists():
        archive = OUTPUT / "release.tar"
        run("git", "-C", ROOT, "archive", f"--prefix={RELEASE}/", "-o", archive, RELEASE)
        run("tar", "-C", OUTPUT, "-xf", archive)
        run("meson", "setup", source / "build", source)
    run("ninja", "-C", source / "build", "src/cli/statescape-cli", *targets)
    return source / "build"


def fastest(times: int, *timers: Callable[[], float]) -> list[float]:
    """Each timer's best. They take turns, so that a slow spell of the machine hits all of them."""
    rounds = [[timer() for timer in timers] for _ in range(times)]
    return [min(column) for column in zip(*rounds)]


def stages(level: str, runs: int, *, layout: bool = True, env: Mapping[str, str] | None = None) -> Stages:
    only_search = [] if layout else ["search"]
    timed = run(BUILD / "tests/bench/bench-stages", "rush-hour", board(level), str(runs), *only_search, env=env)
    return Stages(**json.loads(timed.out))


def note(text: str) -> None:
    print(f"        {text}", flush=True)


def verdict(what: str, met: bool) -> bool:
    print(f"{'met' if met else 'MISSED':8}{what}", flush=True)
    return met


def at_least(what: str, value: float, target: float) -> bool:
    return verdict(f"{what}: {value:.4g} (at least {target:g})", value >= target)


def at_most(what: str, value: float, target: float) -> bool:
    return verdict(f"{what}: {value:.4g} (at most {target:g})", value <= target)
