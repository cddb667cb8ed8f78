"""Seeds each target with the texts of the tests and with what the commands write, and runs it."""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

WORK = Path("build-fuzz/work")
QUARK_BLOCK_BYTES = 2048 * 8
LITERALS = re.compile(r'(?:"(?:[^"\\\n]|\\.)*"[\s\\]*)+')


def texts_in(sources: list[Path]) -> list[bytes]:
    """The C strings of some files, with adjacent ones joined."""
    runs = [run for source in sources for run in LITERALS.findall(source.read_text())]
    joined = ["".join(re.findall(r'"((?:[^"\\]|\\.)*)"', run)) for run in runs]
    return [text.replace("\\n", "\n").replace("\\t", "\t").replace('\\"', '"').encode() for text in joined]


def output_of(*arguments: str) -> bytes:
    return subprocess.run(["build/src/cli/statescape-cli", *arguments], capture_output=True, check=True).stdout


def seeds_for(target: str) -> list[bytes]:
    kind, _, puzzle = target.partition("-")
    own = texts_in([*Path("src/puzzles", puzzle).glob("**/*.c")])
    seeds = [text for text in texts_in([*Path("tests").glob("*/*.[ch]")]) + own if len(text) > 8]
    if kind == "log":
        built_in = next(text for text in own if text.startswith(b"level,"))
        first = built_in.decode().splitlines()[1].split(",")[0]
        commands = [["solve"], ["simulate", "--attempts", "2", "--max-moves", "20"]]
        seeds += [output_of(*command, first, "--puzzle", puzzle, "--format", "csv") for command in commands]
    if kind == "recipe":
        seeds += [path.read_bytes() for path in Path("data/tasks").glob("*.recipe")]
    if kind == "values":
        seeds += [output_of("graph", "lot-01", "--max-states", "20", "--format", "csv")]
    if kind == "model":
        seeds = [path.read_bytes() for path in Path("data/models").glob("*.json")]
    if kind == "shard":
        seeds = [output_of("measure", "lot-01", "--shard", "1/1")]
    if kind == "options":
        options = re.findall(rb"(--[a-z0-9-]+)=\S+ .*?(?:\((\S+)\))?$", output_of("routes", "--help"), re.MULTILINE)
        seeds = [b"\n".join(option) for option in options]
    return seeds


def leaks_only_quarks(log: str) -> bool:
    """GLib abandons its table of quarks each time that it grows by a block, since threads read it without a lock."""
    summary = re.search(r"SUMMARY: .* (\d+) byte\(s\) leaked in (\d+) alloc", log)
    if summary is None:
        return False
    blocks, rest = divmod(int(summary[1]), QUARK_BLOCK_BYTES)
    # A stale pointer may hide one of the tables, so they are different sizes but not always the smallest.
    return rest == 0 and blocks >= sum(range(int(summary[2]) + 1))


def run_round(target: str, seconds: int) -> tuple[bool, float]:
    """Whether it found nothing, and the processor time that it took."""
    corpus = WORK / target
    options = [f"-max_total_time={seconds}", "-max_len=4096", "-timeout=60", f"-artifact_prefix={corpus}-"]
    environment = {**os.environ, "SC_FUZZ": target, "G_DEBUG": "fatal-criticals", "G_SLICE": "always-malloc"}
    with (WORK / f"{target}.log").open("a+", errors="replace") as log:
        start = log.tell()
        process = subprocess.Popen(["build-fuzz/tests/fuzz/fuzz", *options, str(corpus)], env=environment,
                                   stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        log.seek(start)
        return status == 0 or leaks_only_quarks(log.read()), usage.ru_utime + usage.ru_stime


def fuzz(target: str, seconds: int) -> bool:
    """libFuzzer counts by the clock, so on a busy machine it takes several rounds to get its processor time."""
    (WORK / target).mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds_for(target)):
        (WORK / target / f"seed-{number}").write_bytes(seed)
    clean, spent = True, 0.0
    while clean and spent < seconds:
        clean, more = run_round(target, max(seconds - int(spent), seconds // 10, 1))
        spent += more
    print(f"{target}: {'clean' if clean else 'FAILED'} after {spent:.0f} s", flush=True)
    return clean


def main() -> int:
    puzzles = sorted(folder.name for folder in Path("src/puzzles").iterdir() if folder.is_dir())
    every = [f"{kind}-{puzzle}" for kind in ("levels", "log") for puzzle in puzzles]
    every += ["table", "values", "model", "recipe", "shard", "options"]
    with ThreadPoolExecutor(int(os.environ.get("JOBS", os.cpu_count() or 1))) as pool:
        results = list(pool.map(lambda target: fuzz(target, int(sys.argv[1])), sys.argv[2:] or every))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
