"""The peer for exploring: a breadth-first search over a dict of tuples, as a researcher would write it.

It follows the default conventions. Run with a board, it prints the graph in DOT.
"""

import math
import sys
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

State = tuple[int, ...]


class Car(NamedTuple):
    lane: list[int]  # The cells of its row or column.
    length: int


def parse(board: str) -> tuple[list[Car], State]:
    """The cars, the red one first, and where each stands in its lane."""
    size = math.isqrt(len(board))
    cars, start = [], []
    for name in sorted(set(board) - {"."}):
        row, column = divmod(board.index(name), size)
        vertical = board.rindex(name) // size > row
        lane = range(column, size * size, size) if vertical else range(row * size, (row + 1) * size)
        cars.append(Car(list(lane), board.count(name)))
        start.append(row if vertical else column)
    return cars, tuple(start)


def successors(cars: list[Car], state: State) -> Iterator[State]:
    taken = {cell for car, at in zip(cars, state) for cell in car.lane[at : at + car.length]}
    if taken.isdisjoint(cars[0].lane[state[0] + cars[0].length :]):
        return
    for index, (lane, length) in enumerate(cars):
        to = state[index] - 1
        while to >= 0 and lane[to] not in taken:
            yield state[:index] + (to,) + state[index + 1 :]
            to -= 1
        to = state[index] + 1
        while to + length <= len(lane) and lane[to + length - 1] not in taken:
            yield state[:index] + (to,) + state[index + 1 :]
            to += 1


def explore(board: str) -> list[list[int]]:
    """The numbers of each state's successors."""
    cars, start = parse(board)
    numbers = {start: 0}
    queue = deque([start])
    adjacency = []
    while queue:
        targets = []
        for state in successors(cars, queue.popleft()):
            if state not in numbers:
                numbers[state] = len(numbers)
                queue.append(state)
            targets.append(numbers[state])
        adjacency.append(targets)
    return adjacency


def edges_of(adjacency: list[list[int]]) -> list[tuple[int, int]]:
    return sorted({(min(a, b), max(a, b)) for a, targets in enumerate(adjacency) for b in targets})


if __name__ == "__main__":
    print("graph{overlap=true;node[shape=point];")
    print("".join(f"{a}--{b};" for a, b in edges_of(explore(sys.argv[1]))))
    print("}")
