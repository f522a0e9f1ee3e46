"""Fails unless every scenario in a result file passed: stricter than `hipspec run`, which also accepts a skip."""

import json
import sys
from pathlib import Path

results = json.loads(Path(sys.argv[1]).read_text())["results"]
others = [result for result in results if result["status"] != "pass"]
for result in others:
    print(f"{result['id']}: {result['status']}: {result['message']}")
print(f"{len(results) - len(others)} of {len(results)} scenarios ran and passed")
sys.exit(bool(others) or not results)
