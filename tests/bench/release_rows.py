"""The rows about the largest spaces, most of them beside the last release."""

import json
from functools import partial
from pathlib import Path

from harness import BUILD, CLI, DATA, OUTPUT, ROOT, SHARED, WINDOW
from harness import at_least, at_most, board, fastest, note, released, run, verdict

FIGURE = OUTPUT / "figure.pdf"
NINE = str(DATA / "formats/vehicles-9x9.csv")
TEN_MILLION = "--max-states=10000000"


def quality(program: Path, level: str) -> dict[str, float]:
    nodes, edges = OUTPUT / "nodes.csv", OUTPUT / "edges.csv"
    run(program, "graph", level, "--nodes", nodes, "--edges", edges)
    scores: dict[str, float] = json.loads(run(SHARED / "tools/layout-quality", nodes, edges).out)["drawing"]
    return scores


def large_levels() -> dict[str, str]:
    return {"seven-1m": board("seven-1m"), "9×9": NINE}


def large() -> list[bool]:
    """a figure of seven-1m and of the 9×9 board against the last release's: time"""

    def figure(program: Path, level: str) -> float:
        return run(program, "figure", level, "-o", FIGURE).seconds

    old = released() / "src/cli/statescape-cli"
    met = []
    for name, level in large_levels().items():
        before, now = fastest(3, partial(figure, old, level), partial(figure, CLI, level))
        met.append(at_least(f"{name} in {now:.1f} s against {before:.1f} s, times as fast", before / now, 3))
    return met


def likeness() -> list[bool]:
    """the same two against the last release's: stress and neighbourhood"""
    old = released() / "src/cli/statescape-cli"
    met = []
    for name, level in large_levels().items():
        before, now = quality(old, level), quality(CLI, level)
        note(f"{name}: the release {before}; now {now}")
        met.append(at_most(f"{name}, stress", now["stress"] / before["stress"], 1.05))
        met.append(at_least(f"{name}, neighbourhood", now["neighbourhood"] / before["neighbourhood"], 0.95))
    return met


def ten_million() -> list[bool]:
    """a figure of the 9×9 board at ten million states against measure"""
    measure = run(CLI, "measure", NINE, TEN_MILLION)
    figure = run(CLI, "figure", NINE, TEN_MILLION, "-o", FIGURE)
    note(f"measure {measure.seconds:.1f} s, {measure.peak_mib:.0f} MiB; figure {figure.seconds:.1f} s")
    return [
        at_most("MiB for the figure", figure.peak_mib, 3072),
        at_most("time of the figure against measure", figure.seconds / measure.seconds, 2),
    ]


def watch(build: Path, *arguments: str) -> dict[str, float]:
    out = run(ROOT / "tests/app/on-display", build / "tests/app/bench-frames", *arguments, env=WINDOW).out
    line = next(line for line in out.splitlines() if line.startswith("frame_ms="))
    note(line)
    return {name: float(value) for name, value in (word.split("=") for word in line.split())}


def on_screen() -> list[bool]:
    """the ten million states in the window, against seven-1m in the last release's"""
    before = watch(released("tests/app/bench-frames", "data/gschemas.compiled"), board("seven-1m"))
    now = watch(BUILD, NINE, "10000000")
    return [
        verdict("a first picture before the layout ends", 0 < now["first_picture_s"] < now["laid_out_s"]),
        at_most("cost of a frame", now["frame_ms"] / before["frame_ms"], 1.1),
    ]
