"""Poppler reads the maps, summaries and strategies of the recorded levels, and their regions are checked."""

import itertools
import os
import re
import unittest
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

from readers import CLI, IN_CI, REFERENCE_DATA, ExportTest, need_programs, rows_of

need_programs("pdftotext")

WORD = re.compile(r'<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</word>')
PAGE = re.compile(r'<page width="(.*?)" height="(.*?)">')
CUT_HEADING = re.compile(r"The visited.*…")
# The sanitizers look for other faults than this test does, and make it four times as long.
EVERY = 8 if os.environ.get("SC_SANITIZED") else 1


def collisions(page: str) -> tuple[list[str], int]:
    """Pairs of words whose letters overlap, and words that leave the page."""
    width, height = map(float, PAGE.findall(page)[0])
    words = []
    for left, top, right, bottom, text in WORD.findall(page):
        # A word's box has the height of its line, and the letters take the middle of that.
        spare = (float(bottom) - float(top)) * 0.14
        words.append((float(left) + 0.05, float(top) + spare, float(right) - 0.05, float(bottom) - spare, text))

    found = [word[4] for word in words if word[0] < 0 or word[1] < 0 or word[2] > width or word[3] > height]
    for a, b in itertools.combinations(words, 2):
        if a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]:
            found.append(f"{a[4]} and {b[4]}")
    return found, len(words)


def cells_of(board: str, piece: str) -> list[tuple[int, int]]:
    size = round(len(board) ** 0.5)
    return [(index // size + 1, index % size + 1) for index, name in enumerate(board) if name == piece]


def meets(board: str, definition: str) -> bool:
    for piece, lines, first, last in re.findall(r"(\w+) (rows|cols) (\d+)–(\d+)", definition):
        if not all(int(first) <= cell[lines == "cols"] <= int(last) for cell in cells_of(board, piece)):
            return False
    return True


class Maps(ExportTest):
    def data(self, study: str) -> tuple[str, str]:
        folder = REFERENCE_DATA / study
        if not folder.exists() and not IN_CI:
            self.skipTest("the reference data is absent")
        return str(folder / "levels.csv"), str(folder / "plays.csv")

    def logs_by_level(self, plays: str) -> dict[str, str]:
        with open(plays, encoding="utf-8") as file:
            header, *lines = file.readlines()
        by_level = defaultdict(list)
        for line in lines:
            by_level[line.split(",")[1]].append(line)
        return {level: self.write(f"{level}.csv", header + "".join(rows)) for level, rows in by_level.items()}

    def check_figure(self, name: str, *arguments: str) -> list[str]:
        self.output(CLI, "figure", *arguments, "--threads=1", "-o", f"{name}.pdf")
        found, n_words = collisions(self.output("pdftotext", "-bbox", f"{name}.pdf", "-"))
        found += CUT_HEADING.findall(self.output("pdftotext", f"{name}.pdf", "-"))
        self.assertGreater(n_words, 40, name)
        return [f"{name}: {fault}" for fault in found]

    def check_study(self, study: str, n_levels: int, *options: str) -> None:
        levels, plays = self.data(study)
        logs = self.logs_by_level(plays)
        self.assertEqual(len(logs), n_levels)

        def check(case: tuple[str, str, str]) -> list[str]:
            level, show, preset = case
            arguments = [levels, "--level", level, "--plays", logs[level], "--show", show, "--preset", preset]
            return self.check_figure("-".join(case), *arguments, *options)

        chosen = list(logs)[::EVERY]
        cases = [
            *itertools.product(chosen, ("map", "summary"), ("nature", "nature-double")),
            *itertools.product(chosen, ("strategies",), ("nature",)),
        ]
        with ThreadPoolExecutor(2) as pool:
            self.assertEqual([fault for faults in pool.map(check, cases) for fault in faults], [])

    def test_no_labels_overlap_in_rush_hour(self) -> None:
        self.check_study("plays", 70)

    def test_no_labels_overlap_in_london(self) -> None:
        self.check_study("london", 25, "--puzzle=towers")

    def test_no_labels_overlap_in_other_pictures(self) -> None:
        crowded = ["--traps", "--pin=start=Where all begin", "--pin=final", "--label=id:1=One", "--label=id:2=Two"]
        cases = {
            "plain": ["lot-25", "--show=map"],
            "many": ["lot-25", "--simulated", "--show=map", "--regions=30"],
            "large-text": ["lot-25", "--simulated", "--show=summary", "--width=89"],
            "groups": ["lot-25", "--simulated", "--show=summary", "--compare=outcome"],
            "areas": ["lot-25", "--simulated", "--show=regions", *crowded],
            "layers": ["lot-25", "--simulated", "--layout=layers", "--choices", *crowded],
            "boards": ["london-2", "--puzzle=towers", "--simulated", "--choices", *crowded],
        }
        self.assertEqual([fault for name, case in cases.items() for fault in self.check_figure(name, *case)], [])

    def test_overlap_is_found(self) -> None:
        word = '<word xMin="{}" yMin="0" xMax="{}" yMax="10">{}</word>'
        page = '<page width="30" height="10">' + word.format(0, 10, "a") + word.format(8, 20, "b")
        self.assertEqual(collisions(page + word.format(20, 31, "c"))[0], ["c", "a and b"])

    def test_regions_are_what_they_say(self) -> None:
        levels, plays = self.data("plays")
        level = ["--level=prb54506", "--regions=9", "--format=csv"]
        regions = rows_of(self.output(CLI, "regions", levels, plays, *level))
        nodes = rows_of(self.output(CLI, "graph", levels, "--plays", plays, "--structure=region", *level))
        self.assertEqual((len(regions), len(nodes)), (9, 2316))

        region_of = {}
        for node in nodes:
            met = [region["region"] for region in regions if meets(node["state"], region["definition"])]
            self.assertEqual(met, [node["region"]])
            region_of[node["state"]] = node["region"]

        came = defaultdict(set)
        seconds: dict[str, float] = defaultdict(float)
        for move in rows_of(self.output(CLI, "routes", levels, plays, "--per=move", "--level=prb54506", "--format=csv")):
            for state in (move["from_state"], move["state"]):
                came[region_of[state]].add((move["player"], move["attempt"]))
            seconds[region_of[move["from_state"]]] += float(move["time_s"] or 0)

        for region in regions[1:]:
            self.assertLessEqual(region["description"].count(","), 3)
            self.assertEqual(int(region["attempts"]), len(came[region["region"]]))
            self.assertAlmostEqual(float(region["time_share"]), seconds[region["region"]] / sum(seconds.values()), 4)


if __name__ == "__main__":
    unittest.main()
