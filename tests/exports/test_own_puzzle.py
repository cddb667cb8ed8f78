"""The explorers for Python and R, and the examples on their page of the manual, which are run as they stand."""

import importlib.util
import os
import re
import shutil
import sys
import unittest
from pathlib import Path

from readers import CLI, SKIPPED, ExportTest, need_programs, rows_of

ROOT = Path(__file__).resolve().parents[2]
PAGE = (ROOT / "docs" / "python-and-r.md").read_text(encoding="utf-8")
EXAMPLES = [(sys.executable, "missionaries.py"), ("Rscript", "missionaries.R")]

# What the page's data frames hold, as one line.
SHOW_IN_PYTHON = """
print(level.nodes[0], level.lsp[0], level.sp[0], *attempts.moves, *attempts.put_backs, "".join(steps.move))
"""
SHOW_IN_R = """
cat(level$nodes, level$lsp, level$sp, attempts$moves, attempts$put_backs, paste(steps$move, collapse = ""))
"""


def blocks(language: str) -> str:
    return "".join(re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL))


class OwnPuzzle(ExportTest):
    def setUp(self) -> None:
        super().setUp()
        shutil.copytree(ROOT / "data" / "own-puzzle", self.folder, dirs_exist_ok=True)
        self.environment["PATH"] = os.pathsep.join([str(Path(CLI).parent), os.environ["PATH"]])

    def table(self, *arguments: str) -> list[dict[str, str]]:
        return rows_of(self.output(CLI, *arguments, "--puzzle", "graph", "--format", "csv"))

    def test_known_crossings(self) -> None:
        """A boat for two takes three pairs in 11 crossings and in four ways, and cannot take four. One for three
        takes four pairs in 9 and five in 11, and cannot take six. One for four takes n pairs in 2n - 3."""
        known = {(3, 2): "11", (4, 2): "", (4, 3): "9", (5, 3): "11", (6, 3): "", (7, 4): "11"}

        for example in EXAMPLES:
            for (pairs, seats), crossings in known.items():
                with self.subTest(example=example[1], pairs=pairs, seats=seats):
                    self.output(*example, str(pairs), str(pairs), str(seats), "it.csv")
                    [level] = self.table("measure", "it.csv")
                    self.assertEqual((level["lsp"], level["solvable"]), (crossings, "1" if crossings else "0"))
                    if (pairs, seats) == (3, 2):
                        self.assertEqual(level["sp"], "4")

    def test_languages_agree(self) -> None:
        texts = []
        for example in EXAMPLES:
            self.output(*example, "6", "4", "3", "it.csv")
            texts.append((self.folder / "it.csv").read_text(encoding="utf-8").lower())

        self.assertEqual(texts[0], texts[1])

    def test_shell_example(self) -> None:
        said = self.output("sh", "-e", self.write("page.sh", blocks("sh")))
        self.assertRegex(said, "CC C CC C MM MC MM C CC (C CC|M MC)|MC M CC C MM MC MM C CC (C CC|M MC)")
        self.assertRegex(self.output("pdftotext", "map.pdf", "-"), r"across\s\d")

        # The study needs neither the graph's file nor the code.
        from_files = self.table("regions", "crossing.csv", "simulated.csv")
        (self.folder / "crossing.csv").unlink()
        self.assertEqual(self.table("regions", "crossing.statescape"), from_files)

    def check_maze(self, *command: str) -> None:
        """The maze has ten free cells and three shortest ways of five steps."""
        self.write("walks.csv", blocks("csv"))
        self.assertEqual(self.output(*command).strip(), "10 5 3 5 7 0 1 rrddrrlddrrr")
        self.assertIn("arrivals", self.output("pdftotext", "mine.pdf", "-"))

    def test_python_example(self) -> None:
        self.check_maze(sys.executable, self.write("page.py", blocks("python") + SHOW_IN_PYTHON))

    def test_r_example(self) -> None:
        self.check_maze("Rscript", self.write("page.R", blocks("r") + SHOW_IN_R))

    def test_faulty_rules(self) -> None:
        python = "from statescape import *; write_graph('it.csv', 0, lambda n: {'a': n + 1}, lambda n: False, %s)"
        r = "source('statescape.R'); write_graph('it.csv', 0, function(n) list(a = n + 1), function(n) FALSE, %s)"
        faults = [
            ("more than max_states", "max_states=9", "max_states = 9"),
            ("both called", "name=lambda n: 'same'", "name = function(n) 'same'"),
            ("cannot hold", "board=lambda n: [['a/b']]", "board = function(n) list('a/b')"),
        ]

        for cause, in_python, in_r in faults:
            self.assertIn(cause, self.attempt(sys.executable, "-c", python % in_python).stderr)
            self.assertIn(cause, self.attempt("Rscript", "-e", r % in_r).stderr)
            self.assertFalse((self.folder / "it.csv").exists())


if __name__ == "__main__":
    need_programs("Rscript", "pdftotext")
    if not importlib.util.find_spec("pandas"):
        sys.exit(SKIPPED)
    unittest.main()
