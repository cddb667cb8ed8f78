"""The rows about exploring, figures, threads and size."""

import json
import shlex
import sys
import time
from functools import partial
from statistics import geometric_mean

import plain_search
import plain_sokoban
from harness import BUILD, CLI, DATA, HERE, OUTPUT, Run, Stages
from harness import at_least, at_most, board, fastest, note, run, stages, verdict
from release_rows import watch

FIGURE = OUTPUT / "figure.pdf"


def explore() -> list[bool]:
    """exploring 1-32 against a plain Python search"""

    def python() -> float:
        began = time.perf_counter()
        plain_search.explore(board("1-32"))
        return time.perf_counter() - began

    ours = partial(stages, "1-32", 10, layout=False)
    adjacency, counts = plain_search.explore(board("1-32")), ours()
    same = (len(adjacency), len(plain_search.edges_of(adjacency))) == (counts.nodes, counts.edges)
    peer, search, space = fastest(10, python, lambda: ours().search, lambda: ours().space)
    note(f"Python {peer * 1e3:.0f} ms; adjacency array {search * 1e3:.2f} ms; with distances {space * 1e3:.2f} ms")
    return [verdict("both find the same counts", same), at_least("times as fast as Python", peer / search, 75)]


def sokoban() -> list[bool]:
    """exploring the 24 Sokoban levels of the study against a plain Python search"""
    text = (DATA / "sokoban/study.xsb").read_text()
    boards = ["|".join(part.strip("\n").split("\n")) for part in text.split("\n\n") if "#" in part]

    def python() -> float:
        began = time.perf_counter()
        for level in boards:
            plain_sokoban.explore(level)
        return time.perf_counter() - began

    def ours() -> list[Stages]:
        program = BUILD / "tests/bench/bench-stages"
        return [Stages(**json.loads(run(program, "sokoban", level, "10", "search").out)) for level in boards]

    same = [len(plain_sokoban.explore(level)) for level in boards] == [timed.nodes for timed in ours()]
    peer, search, space = fastest(
        3, python, lambda: sum(timed.search for timed in ours()), lambda: sum(timed.space for timed in ours())
    )
    note(f"Python {peer * 1e3:.0f} ms; adjacency arrays {search * 1e3:.1f} ms; with distances {space * 1e3:.1f} ms")
    return [verdict("both find the same counts", same), at_least("times as fast as Python", peer / search, 30)]


def pdf() -> list[bool]:
    """from 1-32 to a PDF against that search and sfdp"""

    def ours(background: str) -> float:
        return run(CLI, "figure", board("1-32"), "--background", background, "-o", FIGURE).seconds

    search = shlex.join([sys.executable, "-B", str(HERE / "plain_search.py"), board("1-32")])
    peer = run("sh", "-c", f"{search} | sfdp -Tpdf -o {shlex.quote(str(FIGURE))}").seconds
    vector, bitmap = fastest(3, partial(ours, "vector"), partial(ours, "bitmap"))
    note(f"Python and sfdp {peer:.2f} s; vectors {vector:.3f} s; bitmap background {bitmap:.3f} s")
    return [at_least("times as fast, vectors", peer / vector, 8), at_least("times as fast, bitmap", peer / bitmap, 20)]


def threads() -> list[bool]:
    """two threads against one, and AVX2 against the portable path"""

    def lay_out(level: str, count: str, **env: str) -> float:
        return stages(level, 1, env={"OMP_NUM_THREADS": count, **env}).layout

    def measure(count: str) -> Run:
        return run(CLI, "measure", DATA / "levels/hardest-1000.txt", "--format=csv", "--threads", count)

    def nodes(count: str, **env: str) -> str:
        return run(CLI, "graph", board("1-32"), "--format=csv", "--threads", count, env=env).out

    gains = []
    for level in ("del-02", "1-32", "classic-14"):
        one, two = fastest(10, partial(lay_out, level, "1"), partial(lay_out, level, "2"))
        note(f"layout of {level}: {one:.3f} s on one thread, {two:.3f} s on two")
        gains.append(one / two)
    avx2, portable = fastest(5, partial(lay_out, "1-32", "2"), partial(lay_out, "1-32", "2", STATESCAPE_NO_AVX2="1"))
    note(f"layout of 1-32: {avx2:.3f} s by default, {portable:.3f} s on the portable path")
    one, two = fastest(5, lambda: measure("1").seconds, lambda: measure("2").seconds)
    note(f"measure of 1,000 levels: {one:.2f} s on one thread, {two:.2f} s on two")
    same = nodes("1") == nodes("2") == nodes("2", STATESCAPE_NO_AVX2="1") and measure("1").out == measure("2").out
    return [
        at_least("layout, gain of a second thread", geometric_mean(gains), 1.6),
        at_least("measure, gain of a second thread", one / two, 1.6),
        verdict("identical output", same),
    ]


def growth() -> list[bool]:
    """time for each state and move, on seven-1m against 1-32"""
    costs = []
    for level, runs in (("1-32", 10), ("seven-1m", 2)):
        timed = stages(level, runs)
        costs.append((timed.space + timed.layout) / (timed.nodes + timed.edges))
        note(f"{level}: exploring {timed.space:.4f} s, layout {timed.layout:.3f} s, {costs[-1] * 1e9:.0f} ns each")
    return [at_most("growth of exploring and layout together", costs[1] / costs[0], 2)]


def memory() -> list[bool]:
    """the peak of a figure of seven-1m"""
    done = run(CLI, "figure", board("seven-1m"), "-o", FIGURE)
    return [at_most(f"MiB for a figure, made in {done.seconds:.1f} s", done.peak_mib, 1024)]


def regions() -> list[bool]:
    """a figure of seven-1m with regions against one without"""

    def figure(*options: str) -> float:
        return run(CLI, "figure", board("seven-1m"), *options, "-o", FIGURE).seconds

    plain, coloured, mapped = fastest(2, figure, partial(figure, "--color-by=region"), partial(figure, "--show=map"))
    note(f"plain {plain:.1f} s; coloured by region {coloured:.1f} s; the map {mapped:.1f} s")
    return [at_most("time with regions against without", max(coloured, mapped) / plain, 1.3)]


def frames() -> list[bool]:
    """panning and zooming seven-1m against 1-19, and the window's peak"""
    found = [watch(BUILD, board(level)) for level in ("1-19", "seven-1m")]
    return [
        at_most("cost of a frame", found[1]["frame_ms"] / found[0]["frame_ms"], 2),
        at_most("MiB on screen with the igraph graph", found[1]["peak_mib"], 1536),
    ]


def logs() -> list[bool]:
    """replaying a million moves against 100,000"""
    levels, log = DATA / "plays/levels.csv", OUTPUT / "log.csv"
    walks = ["--walker=random", "--attempts=12000", "--max-moves=100", "--format=csv"]
    lines = run(CLI, "simulate", levels, "--level=prb54506", *walks).out.splitlines(keepends=True)
    found = []
    for moves in (100_000, 1_000_000):
        assert len(lines) > moves
        log.write_text("".join(lines[: moves + 1]))
        found.append(min(run(CLI, "routes", levels, log, "--format=csv") for _ in range(5)))
        note(f"{moves} moves: {found[-1].seconds:.3f} s, {found[-1].peak_mib:.0f} MiB")
    return [
        at_most("growth in time", found[1].seconds / found[0].seconds, 12),
        at_most("growth in memory", found[1].peak_mib / found[0].peak_mib, 12),
    ]


def choices() -> list[bool]:
    """fitting the model of choice with five folds against listing the choices"""
    study = [str(DATA / "plays/levels.csv"), str(DATA / "plays/plays.csv"), "--format=csv"]
    fit, listing = fastest(
        3, lambda: run(CLI, "choices", *study).seconds, lambda: run(CLI, "routes", *study, "--per=choice").seconds
    )
    note(f"choices {fit:.1f} s; routes --per choice {listing:.1f} s")
    return [at_most("time of the fit against the listing", fit / listing, 5)]


def limits() -> list[bool]:
    """the 9×9 and 12×12 boards in 2 GiB of address space"""
    capped = partial(run, "prlimit", f"--as={2 << 30}", CLI, may_fail=True)
    tables = ["--nodes", str(OUTPUT / "nodes.csv"), "--edges", str(OUTPUT / "edges.csv")]
    commands = {"measure": ["--format=json"], "graph": tables, "figure": ["-o", str(FIGURE)]}
    met = []
    for name in ("vehicles-9x9.csv", "vehicles-12x12.csv"):
        for command, options in commands.items():
            done = capped(command, DATA / "formats" / name, *options)
            what = f"{command} of {name} ends truncated: {done.seconds:.1f} s, {done.peak_mib:.0f} MiB"
            marked = "is truncated" in done.err or '"truncated": true' in done.out
            met.append(verdict(what, done.status == 0 and marked))
        done = capped("measure", DATA / "formats" / name, "--max-states=1000000000")
        what = f"a billion states are refused after {done.seconds:.1f} s: {done.err.splitlines()[-1]}"
        met.append(verdict(what, done.status == 1 and "not enough memory" in done.err))
    return met
