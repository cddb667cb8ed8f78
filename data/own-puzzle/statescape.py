"""Explores the rules of a puzzle, and writes its graph for `statescape-cli --puzzle graph`.

Copy this file next to your own. It needs Python 3.9 and nothing else.
"""

import csv
import re
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from os import PathLike
from typing import Optional, TypeVar, Union

State = TypeVar("State", bound=Hashable)
Board = Sequence[Sequence[object]]
Row = dict[str, object]

COLUMNS = ["source", "target", "move", "key", "directed", "start", "final", "board", "colors"]


def plain_name(state: object) -> str:
    """Gives (3, 3, "left") as 3_3_left. A set is sorted, so that its name is the same in every run."""
    if isinstance(state, frozenset):
        return "{" + "_".join(sorted(map(plain_name, state))) + "}"
    if isinstance(state, tuple):
        return "_".join(f"({plain_name(part)})" if isinstance(part, tuple) else plain_name(part) for part in state)

    return str(state)


def _cell_text(cell: object) -> str:
    text = "" if cell is None else str(cell).strip()
    if re.search(r"[\s/,;]", text):
        raise ValueError(f"a cell of a board cannot hold a space, a slash, a comma or a semicolon: {text!r}")

    return text or "."


def _board_text(board: Board) -> str:
    if isinstance(board, str):
        raise TypeError(f"a board is a list of rows, not one text: {board!r}")

    rows = []
    for row in board:
        cells = [_cell_text(cell) for cell in row]
        # Without a space in the row, each character would be a cell.
        if len(cells) == 1 and len(cells[0]) > 1:
            cells.append(".")
        rows.append(" ".join(cells))

    return "/".join(rows)


def write_graph(
    path: Union[str, "PathLike[str]"],
    start: State,
    moves: Callable[[State], Mapping[str, State]],
    is_goal: Callable[[State], bool],
    *,
    name: Callable[[State], str] = plain_name,
    facts: Optional[Callable[[State], Mapping[str, object]]] = None,
    board: Optional[Callable[[State], Board]] = None,
    colors: Optional[Mapping[str, str]] = None,
    keys: Optional[Mapping[str, str]] = None,
    also: Iterable[State] = (),
    max_states: int = 100_000,
) -> int:
    """Writes every state that can be reached from `start` or from those in `also`, and returns their number.

    moves   gives the legal moves of a state, as {name of the move: next state}.
    name    gives the text by which logs and tables know a state.
    facts   gives {name: number or category} for a state.
    board   gives the rows of a state's picture. Each is a text or a list of cells.
    colors  is {text of a cell: "#rrggbb"}.
    keys    is {name of a move: one character, "up", "down", "left" or "right"}.
    """
    states: list[State] = []
    names: dict[State, str] = {}
    owners: dict[str, State] = {}

    def visit(state: State) -> str:
        if state in names:
            return names[state]

        text = name(state).strip()
        if not text:
            raise ValueError(f"the state {state!r} has an empty name")
        if text in owners:
            raise ValueError(f"the states {owners[text]!r} and {state!r} are both called {text!r}")
        if len(states) == max_states:
            raise ValueError(f"the puzzle has more than max_states = {max_states} states")

        states.append(state)
        names[state] = text
        owners[text] = state
        return text

    for state in [start, *also]:
        visit(state)

    state_rows: list[Row] = []
    move_rows: list[Row] = []

    # The list grows while it is walked.
    for state in states:
        row: Row = {"source": names[state], "final": int(bool(is_goal(state)))}
        if board:
            row["board"] = _board_text(board(state))
        if facts:
            row.update({f"fact_{fact}": value for fact, value in facts(state).items()})
        state_rows.append(row)

        for move, after in moves(state).items():
            key = keys.get(move) if keys else None
            move_rows.append({"source": names[state], "target": visit(after), "move": move, "key": key, "directed": 1})

    state_rows[0]["start"] = 1
    state_rows[0]["colors"] = " ".join(f"{text}={color}" for text, color in (colors or {}).items())
    columns = dict.fromkeys(COLUMNS + [column for row in state_rows for column in row])

    with open(path, "w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(columns), quoting=csv.QUOTE_ALL)
        writer.writeheader()
        writer.writerows(state_rows + move_rows)

    return len(states)
