"""Seeds each target with the texts of the tests and with what the commands write, and runs it."""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

WORK = Path("build-fuzz/work")
LITERALS = re.compile(r'(?:"(?:[^"\\\n]|\\.)*"[\s\\]*)+')


def texts_in(sources: list[Path]) -> list[bytes]:
    """The C strings of some files, with adjacent ones joined."""
    runs = [run for source in sources for run in LITERALS.findall(source.read_text())]
    joined = ["".join(re.findall(r'"((?:[^"\\]|\\.)*)"', run)) for run in runs]
    return [text.replace("\\n", "\n").replace("\\t", "\t").replace('\\"', '"').encode() for text in joined]


def output_of(*arguments: str) -> bytes:
    command = ["build/src/cli/statescape-cli", *arguments]
    return subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False).stdout


def seeds_for(target: str) -> list[bytes]:
    kind, _, puzzle = target.partition("-")
    sources = [*Path("tests").glob("*/*.[ch]"), *Path("src/puzzles", puzzle).glob("**/*.c")]
    seeds = [text for text in texts_in(sources) if len(text) > 8]
    if kind == "log":
        first = output_of("solve", "?", "--puzzle", puzzle).decode().partition("built-in levels ")[2].split()[0]
        solution = output_of("solve", first, "--puzzle", puzzle, "--format", "csv")
        seeds += [solution, output_of("simulate", first, "--puzzle", puzzle, "--attempts", "2", "--format", "csv")]
    if kind == "shard":
        seeds = [output_of("measure", "lot-01", "--shard", "1/1")]
    if kind == "options":
        options = re.findall(rb"(--[a-z0-9-]+)=\S+ .*?(?:\((\S+)\))?$", output_of("routes", "--help"), re.MULTILINE)
        seeds = [b"\n".join(option) for option in options]
    return seeds


def fuzz(target: str, seconds: str) -> bool:
    corpus = WORK / target
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds_for(target)):
        (corpus / f"seed-{number}").write_bytes(seed)
    options = [f"-max_total_time={seconds}", "-max_len=4096", "-timeout=60", f"-artifact_prefix={corpus}-"]
    environment = {**os.environ, "SC_FUZZ": target, "G_DEBUG": "fatal-criticals", "G_SLICE": "always-malloc"}
    result = subprocess.run(["build-fuzz/tests/fuzz/fuzz", *options, str(corpus)], env=environment,
                            capture_output=True, text=True, errors="replace", check=False)
    (WORK / f"{target}.log").write_text(result.stdout + result.stderr)
    print(target, "FAILED" if result.returncode else result.stderr.splitlines()[-1], flush=True)
    return result.returncode == 0


def main() -> int:
    puzzles = sorted(folder.name for folder in Path("src/puzzles").iterdir() if folder.is_dir())
    every = [f"{kind}-{puzzle}" for kind in ("levels", "log") for puzzle in puzzles] + ["table", "shard", "options"]
    with ThreadPoolExecutor(int(os.environ.get("JOBS", os.cpu_count() or 1))) as pool:
        return 0 if all(list(pool.map(lambda target: fuzz(target, sys.argv[1]), sys.argv[2:] or every))) else 1


if __name__ == "__main__":
    sys.exit(main())
