"""The rows about the solver, the generator and the exhaustive search."""

import json
import os
from math import inf, sqrt
from statistics import mean, stdev
from typing import Any

from harness import CLI, DATA, at_least, note, run, verdict

Row = dict[str, Any]


def core_seconds() -> float:
    """Of all the programs that have been run. Unlike the clock, other work on the machine hardly changes it."""
    return sum(os.times()[2:4])


def table(*arguments: str) -> tuple[list[Row], float]:
    done = run(CLI, *arguments, "--format=json")
    return json.loads(done.out), done.seconds


def generate(moves: int, seconds: int, *options: str) -> tuple[list[Row], float]:
    levels, took = table("generate", f"--min-moves={moves}", f"--seconds={seconds}", "--threads=2", *options)
    for level in levels:
        assert "x" not in level["board"] and table("solve", level["board"])[0][0]["moves"] == level["lsp"] >= moves
    return levels, took


def reached(moves: int, seconds: int, seeds: int) -> int:
    runs = [generate(moves, seconds, "--count=1", f"--seed={seed}") for seed in range(1, seeds + 1)]
    note("seconds for each seed: " + ", ".join(f"{took:.1f}" if levels else "none" for levels, took in runs))
    return sum(len(levels) for levels, _ in runs)


def hard() -> list[bool]:
    """generating a 6×6 level of 45 moves on two threads"""
    return [at_least("seeds of 10 that reach it within a minute", reached(45, 60, 10), 9)]


def record() -> list[bool]:
    """generating the 6×6 record of 50 moves on two threads"""
    return [at_least("seeds of 3 that reach it within ten minutes", reached(50, 600, 3), 2)]


def rate() -> list[bool]:
    """40-move levels by annealing against random boards"""

    def levels_a_second(method: str, seconds: int) -> float:
        began = core_seconds()
        levels, _ = generate(40, seconds, f"--method={method}")
        used = core_seconds() - began
        note(f"{method}: {len(levels)} levels in {used:.0f} core seconds")
        return len(levels) / used

    ours, baseline = levels_a_second("anneal", 60), levels_a_second("random", 600)
    return [at_least("times the baseline's rate", ours / baseline if baseline else inf, 20)]


def solve() -> list[bool]:
    """solving the 9×9 and 12×12 boards, against exploring them"""
    met = []
    for size, *options in (["9x9"], ["9x9", "--metric=steps"], ["12x12", "--any"]):
        path = DATA / f"formats/vehicles-{size}.csv"
        solved = run(CLI, "solve", path, "--format=json", *options)
        explored = run(CLI, "measure", path, *(option for option in options if option != "--any"))
        row = json.loads(solved.out)[0]
        note(f"{row['states']} states, {solved.seconds:.2f} s, {solved.peak_mib:.0f} MiB")
        note(f"measure, up to the state limit: {explored.seconds:.2f} s, {explored.peak_mib:.0f} MiB")
        proved = row["optimal"] or "--any" in options
        met.append(verdict(f"{' '.join([size, *options])}: {row['moves']} moves", bool(row["solvable"] and proved)))
    return met


def exhaust() -> list[bool]:
    """all 5×5 boards, and 40 of 4,000 shards of 6×6"""

    def cost(*options: str) -> float:
        began = core_seconds()
        run(CLI, "exhaust", "--threads=1", *options)
        return core_seconds() - began

    note(f"5×5: {cost('--size=5'):.1f} core seconds")
    shards = 4000
    times = [cost("--size=6", f"--shard={number}/{shards}") for number in range(1, 41)]
    hours, error = mean(times) * shards / 3600, stdev(times) / sqrt(len(times)) * shards / 3600
    note(f"6×6: {min(times):.2f} to {max(times):.1f} s a shard; all would take {hours:.1f} ± {error:.1f} core hours")
    return []
