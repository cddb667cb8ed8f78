"""The rows about the report and the Analyse view, beside the last release."""

import csv
import shutil
from functools import partial
from pathlib import Path

from harness import BUILD, CLI, DATA, OUTPUT, ROOT, WINDOW
from harness import at_least, at_most, fastest, note, released, run, verdict

LEVELS = DATA / "plays/levels.csv"
PLAYS = DATA / "plays/plays.csv"
NEWER_PARTS = "summaries,strategies,interactive,choices"


def write_report(program: Path, folder: Path, *options: str) -> float:
    shutil.rmtree(folder, ignore_errors=True)
    return run(program, "report", LEVELS, PLAYS, "-o", folder, *options).seconds


def files_in(folder: Path) -> set[Path]:
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file() and path.stat().st_size > 0}


def report() -> list[bool]:
    """the report on the recorded study against the last release's, for the outputs that this has"""
    old, new = OUTPUT / "report-released", OUTPUT / "report-same-parts"
    before, now = fastest(
        2,
        partial(write_report, released() / "src/cli/statescape-cli", old),
        partial(write_report, CLI, new, f"--without={NEWER_PARTS}"),
    )
    note(f"the release {before:.1f} s for {len(files_in(old))} files; now {now:.1f} s for {len(files_in(new))}")

    whole = write_report(CLI, OUTPUT / "report")
    note(f"the whole report {whole:.1f} s for {len(files_in(OUTPUT / 'report'))} files")

    missing = sorted(files_in(old) - files_in(new))
    for path in missing:
        note(f"missing: {path}")
    return [
        verdict("every file of the release's report has its counterpart", not missing),
        at_least("speed against the release", before / now, 3),
    ]


def multiply_players(times: int) -> Path:
    """The recorded log with each player under so many names."""
    with open(PLAYS, newline="", encoding="utf-8") as file:
        header, *rows = csv.reader(file)

    path = OUTPUT / "more-plays.csv"
    with open(path, "w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(header)
        for copy in range(times):
            writer.writerows([f"{player}-{copy}", *rest] for player, *rest in rows)
    return path


def released_timer() -> Path:
    """Our bench-analyse, built against the release's window."""
    build = released()
    tests = build.parent / "tests/app"
    shutil.copy2(ROOT / "tests/app/bench-analyse.c", tests)

    rule = "executable('bench-analyse', 'bench-analyse.c', dependencies: driver)\n"
    rules = (tests / "meson.build").read_text()
    if rule not in rules:
        (tests / "meson.build").write_text(rules + rule)
    return released("tests/app/bench-analyse") / "tests/app/bench-analyse"


def time_window(program: Path, plays: Path, moment: str) -> float:
    options = ["all"] if moment == "all" else []
    out = run(ROOT / "tests/app/on-display", program, LEVELS, plays, *options, env=WINDOW).out
    return float(next(line for line in out.splitlines() if line.startswith(f"{moment}=")).split("=")[1])


def analyse() -> list[bool]:
    """the first table of Analyse, with ten times the recorded study's players, against the last release"""
    plays, ours = multiply_players(10), BUILD / "tests/app/bench-analyse"
    before, now = fastest(
        3, partial(time_window, released_timer(), plays, "first"), partial(time_window, ours, plays, "first")
    )
    note(f"the release {before:.2f} s; now {now:.2f} s, and the last table after {time_window(ours, plays, 'all'):.0f} s")
    return [at_most("time to the first table against the release", now / before, 0.2)]
