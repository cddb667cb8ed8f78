"""NetworkX reads the files of `graph`, with its defaults."""

import sys
import unittest
import warnings

from readers import CLI, SKIPPED, ExportTest, rows_of

try:
    import networkx  # type: ignore
    import pydot  # type: ignore
except ImportError:
    sys.exit(SKIPPED)

FORMATS = ("graphml", "gml", "dot")


def read_dot(path: str) -> "networkx.Graph":
    """NetworkX's own conversion fails with some versions of pydot."""
    warnings.simplefilter("ignore")
    (dot,) = pydot.graph_from_dot_file(path, encoding="utf-8")
    graph = networkx.MultiDiGraph() if dot.get_type() == "digraph" else networkx.MultiGraph()

    for node in dot.get_nodes():
        if node.get_name() not in ("graph", "node", "edge"):
            graph.add_node(node.get_name(), **node.get_attributes())
    for edge in dot.get_edges():
        graph.add_edge(edge.get_source(), edge.get_destination(), **edge.get_attributes())
    return graph


class GraphFiles(ExportTest):
    def export(self, extension: str, *arguments: str) -> "networkx.Graph":
        """The graph, with its nodes named by their states."""
        path = str(self.folder / f"graph.{extension}")
        self.output(CLI, "graph", *arguments, "-o", path)

        if extension == "gml":
            return networkx.read_gml(path)

        if extension == "graphml":
            graph = networkx.read_graphml(path)
        else:
            graph = read_dot(path)

        states = networkx.get_node_attributes(graph, "state")
        return networkx.relabel_nodes(graph, {node: state.strip('"') for node, state in states.items()})

    def test_one_way_moves(self) -> None:
        edges = self.write("edges.txt", "a -> b\nb -> c\nc -> d\nd -> e\nd -> a\n")

        for extension in FORMATS:
            graph = self.export(extension, edges, "--puzzle=graph", "--final=e")
            self.assertEqual(networkx.shortest_path_length(graph, "a", "e"), 4, extension)
            self.assertFalse(networkx.has_path(graph, "e", "a"), extension)

    def test_one_way_and_two_way_moves(self) -> None:
        edges = self.write("edges.csv", "source,target,reversible\na,b,1\nb,c,1\nc,a,0\nc,goal,0\n")

        for extension in FORMATS:
            graph = self.export(extension, edges, "--puzzle=graph")
            self.assertCountEqual(
                graph.edges(), [("a", "b"), ("b", "a"), ("b", "c"), ("c", "b"), ("c", "a"), ("c", "goal")], extension
            )

    def test_only_two_way_moves(self) -> None:
        for extension in FORMATS:
            graph = self.export(extension, "hanoi:2", "--puzzle=towers", "--through-finals")
            self.assertFalse(graph.is_directed(), extension)
            self.assertEqual((len(graph), graph.size(), networkx.diameter(graph)), (9, 12, 3), extension)

    def test_distances_are_those_of_the_table(self) -> None:
        board = "..B.AAB......CC."
        nodes = rows_of(self.output(CLI, "graph", board, "--format=csv"))

        for extension in FORMATS:
            graph = self.export(extension, board)
            finals = [node["state"] for node in nodes if node["final"] == "1"]
            to_goal = networkx.multi_source_dijkstra_path_length(graph.reverse(), finals)
            self.assertEqual(to_goal, {node["state"]: int(node["to_goal"]) for node in nodes}, extension)

    def test_gml_keeps_names_and_columns(self) -> None:
        edges = self.write("edges.csv", 'source,target\nstart,départ\ndépart,"R&D ""謎"" &#65;"\ndépart,goal\n')
        columns = rows_of(self.output(CLI, "graph", edges, "--puzzle=graph", "--format=csv"))[0].keys()
        graph = self.export("gml", edges, "--puzzle=graph")

        self.assertCountEqual(graph, ["start", "départ", 'R&D "謎" &#65;', "goal"])
        self.assertEqual(graph.edges["start", "départ"]["move"], "départ")
        self.assertEqual(graph.nodes["goal"]["from_start"], 2)
        self.assertIsInstance(graph.nodes["goal"]["x"], float)
        self.assertEqual({"id", *graph.nodes["goal"], *graph.graph}, {"level", *columns})

        again = rows_of(self.output(CLI, "graph", "graph.gml", "--puzzle=graph", "--format=csv"))
        self.assertCountEqual([node["state"] for node in again], graph)


if __name__ == "__main__":
    unittest.main()
