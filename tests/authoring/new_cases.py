"""Counts the functions of a runtime for which the case from `hipspec new` passes and calls the function.

python tests/authoring/new_cases.py FOLDER [the target options of hipspec run]
"""

import contextlib
import io
import json
import sys
from collections import Counter
from pathlib import Path

from hipspec.cli import main
from hipspec.hip import catalogue

folder, options = Path(sys.argv[1]), sys.argv[2:]
with contextlib.redirect_stdout(io.StringIO()):
    for function in catalogue.functions:
        main(["new", str(folder / function)])
    main(["run", str(folder), "--json", str(folder / "results.json"), *options])
run = json.loads((folder / "results.json").read_text())
counts = Counter()
for result in run["results"]:
    file = Path(result["file"])
    if file.stem in run["target"]["exports"].split():
        source = "from the suite" if "# From the suite" in file.read_text() else "guessed"
        called = [file.stem, "hipSuccess"] in result.get("called", [])
        counts[source, "not called" if result["status"] == "pass" and not called else result["status"]] += 1
for (source, status), count in sorted(counts.items()):
    print(f"{source}: {count} {status}")
