"""Runs Statescape and its peers side by side, and says which targets are met. Exits with 1 if any is missed."""

import argparse
import sys

from design_rows import exhaust, hard, rate, record, solve
from harness import DATA, OUTPUT
from import_rows import imports
from layout_rows import huge, layout, others, sheets, stress, unseen
from release_rows import large, likeness, on_screen, ten_million
from report_rows import analyse, report
from scale_rows import choices, explore, frames, growth, limits, logs, memory, pdf, regions, sokoban, threads

ROWS = {
    row.__name__: row
    for rows in (
        (layout, huge, others, stress, unseen, sheets),
        (large, likeness, ten_million, on_screen),
        (explore, sokoban, pdf, threads, growth, memory, regions, frames, logs, imports, choices, limits),
        (report, analyse),
        (solve, hard, record, rate, exhaust),
    )
    for row in rows
}


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="tests/bench/run",
        description=__doc__,
        epilog="rows:\n" + "".join(f"  {name:13}{row.__doc__}\n" for name, row in ROWS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("rows", nargs="*", metavar="ROW", help="the rows to run (all)")
    names = parser.parse_args().rows or list(ROWS)
    if unknown := [name for name in names if name not in ROWS]:
        parser.error(f"there is no row {unknown[0]}")
    if not DATA.is_dir():
        parser.error(f"the reference data is not in {DATA}")
    OUTPUT.mkdir(exist_ok=True)
    met = []
    for name in names:
        print(f"== {name}: {ROWS[name].__doc__}", flush=True)
        met += ROWS[name]()
    print(f"{sum(met)} met, {len(met) - sum(met)} missed")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
