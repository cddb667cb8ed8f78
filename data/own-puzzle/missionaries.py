"""Missionaries and cannibals: all must cross a river, and the missionaries must nowhere be outnumbered."""

import argparse
from typing import NamedTuple

from statescape import write_graph


class State(NamedTuple):
    """Who is on the left bank, and where the boat is."""

    missionaries: int
    cannibals: int
    boat: str


def is_safe(missionaries: int, cannibals: int) -> bool:
    return missionaries == 0 or missionaries >= cannibals


def write_puzzle(path: str, missionaries: int, cannibals: int, seats: int) -> None:
    loads = {
        "M" * m + "C" * c: (m, c)
        for m in range(seats + 1)
        for c in range(seats + 1 - m)
        if m + c > 0 and is_safe(m, c)
    }

    def is_legal(state: State) -> bool:
        m, c, _ = state
        exists = 0 <= m <= missionaries and 0 <= c <= cannibals
        return exists and is_safe(m, c) and is_safe(missionaries - m, cannibals - c)

    def moves(state: State) -> dict[str, State]:
        sign, bank = (-1, "right") if state.boat == "left" else (1, "left")
        crossings = {
            load: State(state.missionaries + sign * m, state.cannibals + sign * c, bank)
            for load, (m, c) in loads.items()
        }
        return {load: after for load, after in crossings.items() if is_legal(after)}

    def board(state: State) -> list[str]:
        width = max(missionaries, cannibals)

        def row(letter: str, on_left: int, total: int, river: str) -> str:
            return (letter * on_left).rjust(width) + river + (letter * (total - on_left)).ljust(width)

        return [
            row("M", state.missionaries, missionaries, "~~"),
            row("C", state.cannibals, cannibals, "=~" if state.boat == "left" else "~="),
        ]

    write_graph(
        path,
        State(missionaries, cannibals, "left"),
        moves,
        lambda state: state.missionaries == 0 and state.cannibals == 0,
        facts=lambda state: {
            "missionaries across": missionaries - state.missionaries,
            "cannibals across": cannibals - state.cannibals,
            "boat": state.boat,
        },
        board=board,
        colors={"M": "#0072b2", "C": "#e69f00", "~": "#a6d8f0", "=": "#6b4423"},
        keys=dict(zip(loads, "123456789")),
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    for number in ["missionaries", "cannibals", "seats"]:
        parser.add_argument(number, type=int)
    parser.add_argument("path", help="the CSV file to write")

    write_puzzle(**vars(parser.parse_args()))
