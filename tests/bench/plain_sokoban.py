"""The peer for exploring Sokoban: a breadth-first search by steps, as a researcher would write it."""

from collections import deque

Cell = tuple[int, int]
State = tuple[Cell, frozenset[Cell]]


def cells_with(board: str, characters: str) -> frozenset[Cell]:
    rows = board.split("|")
    return frozenset((y, x) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell in characters)


def successors(walls: frozenset[Cell], state: State) -> list[State]:
    (y, x), boxes = state
    found = []
    for dy, dx in ((0, -1), (-1, 0), (0, 1), (1, 0)):
        ahead, beyond = (y + dy, x + dx), (y + 2 * dy, x + 2 * dx)
        if ahead in walls:
            continue
        if ahead not in boxes:
            found.append((ahead, boxes))
        elif beyond not in walls and beyond not in boxes:
            found.append((ahead, boxes - {ahead} | {beyond}))
    return found


def explore(board: str) -> list[list[int]]:
    """The numbers of each state's successors."""
    walls, goals = cells_with(board, "#"), cells_with(board, ".*+")
    start = (min(cells_with(board, "@+")), cells_with(board, "$*"))
    numbers = {start: 0}
    queue = deque([start])
    adjacency = []
    while queue:
        state = queue.popleft()
        targets = []
        for then in successors(walls, state) if state[1] != goals else []:
            if then not in numbers:
                numbers[then] = len(numbers)
                queue.append(then)
            targets.append(numbers[then])
        adjacency.append(targets)
    return adjacency
