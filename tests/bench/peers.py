"""Other programs' layouts. Each takes the number of nodes and the edges, and gives the places and its seconds."""

import json
import os
import random
import sys
import time
import warnings
from pathlib import Path

from harness import OUTPUT, run

Edges = list[tuple[int, int]]
Places = list[tuple[float, float]]


def sfdp(n_nodes: int, edges: Edges) -> tuple[Places, float]:
    """With neither overlap removal nor labels, which is sfdp at its fastest."""
    lines = [f"{node};" for node in range(n_nodes)] + [f"{a}--{b};" for a, b in edges]
    path = OUTPUT / "peer.dot"
    path.write_text("graph{overlap=true;node[shape=point];" + "".join(lines) + "}")
    done = run("sfdp", "-Tplain", path)
    nodes = (line.split() for line in done.out.splitlines() if line.startswith("node "))
    places = {int(words[1]): (float(words[2]), float(words[3])) for words in nodes}
    return [places[node] for node in range(n_nodes)], done.seconds


def drl(n_nodes: int, edges: Edges) -> tuple[Places, float]:
    import igraph  # type: ignore

    graph = igraph.Graph(n_nodes, edges)
    random.seed(1)
    began = time.perf_counter()
    layout = graph.layout_drl()
    return [(x, y) for x, y in layout.coords], time.perf_counter() - began


def graph_tool_sfdp(n_nodes: int, edges: Edges) -> tuple[Places, float]:
    # It warns that it cannot draw, which is not asked of it.
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        import graph_tool.draw  # type: ignore

    graph = graph_tool.Graph(directed=False)
    graph.add_vertex(n_nodes)
    graph.add_edge_list(edges)
    graph_tool.seed_rng(1)
    began = time.perf_counter()
    layout = graph_tool.draw.sfdp_layout(graph)
    seconds = time.perf_counter() - began
    return [(x, y) for x, y in layout.get_2d_array([0, 1]).T], seconds


def s_gd2(n_nodes: int, edges: Edges) -> tuple[Places, float]:
    """Its sparse model with the 200 pivots that its authors advise, in the Python that S_GD2_PYTHON names."""
    script = Path(__file__).with_name("with_s_gd2.py")
    path = OUTPUT / "peer-edges.json"
    path.write_text(json.dumps(edges))
    found = json.loads(run(os.environ.get("S_GD2_PYTHON", sys.executable), "-B", script, path).out)
    return [(x, y) for x, y in found["places"]], found["seconds"]
