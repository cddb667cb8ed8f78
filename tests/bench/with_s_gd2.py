"""Lays out the edges of a JSON file with s_gd2. It is a program of its own, since Debian's Python lacks s_gd2."""

import json
import sys
import time
from pathlib import Path

import s_gd2  # type: ignore

sources, targets = zip(*json.loads(Path(sys.argv[1]).read_text()))
began = time.perf_counter()
places = s_gd2.layout_sparse(sources, targets, 200, random_seed=1)
print(json.dumps({"seconds": time.perf_counter() - began, "places": places.tolist()}))
