"""The rows that set our layout beside others."""

import csv
import json
from collections.abc import Callable
from pathlib import Path
from statistics import geometric_mean, median
from typing import NamedTuple

import peers
from harness import CLI, DATA, OUTPUT, SHARED
from harness import at_least, at_most, board, level_names, note, released, run, stages, verdict
from release_rows import quality

SMALL = ["1-38", "1-03"]
OVER_20000 = ["del-02", "1-32", "classic-14"]
HUGE = ["seven-173k", "largest-6x6", "seven-1m"]
SHEETS = {"forty": DATA / "levels/forty.csv", "study": DATA / "plays/levels.csv"}
NODES, EDGES = OUTPUT / "nodes.csv", OUTPUT / "edges.csv"

Peer = Callable[[int, peers.Edges], tuple[peers.Places, float]]


class Drawing(NamedTuple):
    seconds: float
    stress: float
    neighbourhood: float
    crowded: float


def write_graph(level: str) -> float:
    return run(CLI, "graph", board(level), "--nodes", NODES, "--edges", EDGES).seconds


def score(level: str, author: str, nodes: Path, seconds: float) -> Drawing:
    drawing = Drawing(seconds, **json.loads(run(SHARED / "tools/layout-quality", nodes, EDGES).out)["drawing"])
    figures = "  ".join(f"{name} {value:.4f}" for name, value in drawing._asdict().items())
    note(f"{level:12}{author:16}{figures}")
    return drawing


def ours(level: str) -> Drawing:
    write_graph(level)
    return score(level, "statescape", NODES, stages(level, 1 if level in HUGE else 5).layout)


def theirs(level: str, peer: Peer) -> Drawing:
    """Of the graph that was written last."""
    with open(EDGES, newline="", encoding="utf-8") as file:
        edges = sorted((int(row["source"]), int(row["target"])) for row in csv.DictReader(file))
    places, seconds = peer(max(max(edge) for edge in edges) + 1, edges)
    nodes = OUTPUT / "peer-nodes.csv"
    nodes.write_text("id,x,y\n" + "".join(f"{node},{x},{y}\n" for node, (x, y) in enumerate(places)))
    return score(level, peer.__name__, nodes, seconds)


def compare(name: str, pairs: list[tuple[Drawing, Drawing]], speed: float, stress: float, near: float) -> list[bool]:
    return [
        at_least(f"layout, times as fast as {name}", geometric_mean(b.seconds / a.seconds for a, b in pairs), speed),
        at_most(f"stress against {name}", geometric_mean(a.stress / b.stress for a, b in pairs), stress),
        at_least(
            f"neighbourhood against {name}", geometric_mean(a.neighbourhood / b.neighbourhood for a, b in pairs), near
        ),
    ]


def layout() -> list[bool]:
    """time and quality against Graphviz sfdp"""
    pairs, met = [], []
    for level in SMALL + OVER_20000:
        pairs.append((ours(level), theirs(level, peers.sfdp)))
        if level in OVER_20000:
            seconds = min(write_graph(level) for _ in range(5))
            what = f"graph on {level} in {seconds:.3f} s, times as fast as sfdp"
            met.append(at_least(what, pairs[-1][1].seconds / seconds, 30))
    never_worse = all(a.stress <= b.stress and a.neighbourhood >= b.neighbourhood for a, b in pairs)
    return [
        *met,
        *compare("sfdp", pairs, speed=40, stress=0.75, near=1.2),
        verdict("worse than sfdp on no level", never_worse),
        at_most("crowded, at worst", max(a.crowded for a, _ in pairs), 0.02),
    ]


def huge() -> list[bool]:
    """quality on the spaces that are too large for sfdp"""
    return [at_most("crowded, at worst", max(ours(level).crowded for level in HUGE), 0.02)]


def others() -> list[bool]:
    """time and quality against igraph's DrL and graph-tool's sfdp"""
    drl, graph_tool = [], []
    for level in [*SMALL, "1-32"]:
        drawing = ours(level)
        drl.append((drawing, theirs(level, peers.drl)))
        graph_tool.append((drawing, theirs(level, peers.graph_tool_sfdp)))
    return compare("DrL", drl, 1, 1, 1) + compare("graph-tool", graph_tool, 1, 1, 1)


def stress() -> list[bool]:
    """stress and time against s_gd2, and neighbourhood against the last release"""
    met = []
    for level in ("1-38", "1-32"):
        before = quality(released() / "src/cli/statescape-cli", board(level))["neighbourhood"]
        drawing, peer = ours(level), theirs(level, peers.s_gd2)
        met += [
            at_most(f"{level}, stress against s_gd2", drawing.stress / peer.stress, 1.1),
            at_least(f"{level}, times as fast as s_gd2", peer.seconds / drawing.seconds, 10),
            # Another seed moves it by up to 2%.
            at_least(f"{level}, neighbourhood against the release's {before}", drawing.neighbourhood / before, 0.98),
        ]
    return met


def unseen() -> list[bool]:
    """quality on the 110 levels of the contact sheets"""
    drawings = []
    for levels in SHEETS.values():
        for name in level_names(levels):
            seconds = run(CLI, "graph", levels, "--level", name, "--nodes", NODES, "--edges", EDGES).seconds
            drawings.append(score(name, "statescape", NODES, seconds))
    for measure in ("stress", "neighbourhood"):
        values = [getattr(drawing, measure) for drawing in drawings]
        note(f"{measure}: median {median(values):.3f}, from {min(values):.3f} to {max(values):.3f}")
    return [at_most("crowded, at worst", max(drawing.crowded for drawing in drawings), 0.02)]


def sheets() -> list[bool]:
    """contact sheets of 110 levels, to look at"""
    for name, levels in SHEETS.items():
        panels = [f"--panel={level}" for level in level_names(levels)]
        for page, first in enumerate(range(0, len(panels), 12), 1):
            sheet = OUTPUT / f"{name}-{page}.png"
            page_options = ["--panels-across=4", "--width=360", "--dpi=120"]
            run(CLI, "figure", levels, *panels[first : first + 12], *page_options, "-o", sheet)
            note(str(sheet))
    return []
