"""Shards and merging."""

import json

from hipspec.cli import main

NUMBERS = "title: Numbers\nsteps:\n  - check: n >= 3\nmatrix: {n: arange(12)}\n"


def test_shards_add_up(hipspec, monkeypatch, capsys):
    passing = NUMBERS.replace("3", "0")
    first = hipspec.run(passing, "--shard", "1/2", "--json", "1.json", "--shuffle")
    second = hipspec.run(passing, "--shard", "2/2", "--json", "2.json")
    assert first.results
    assert second.results
    merged = hipspec("merge", "1.json", "2.json", "--json", "all.json")
    assert merged.code == 0, merged.output
    assert sorted(result["id"] for result in merged.results) == sorted(f"case.yaml[n={n}]" for n in range(12))

    monkeypatch.chdir(hipspec.folder)
    report = second.report
    variants = {
        "11 scenarios have one": report | {"results": report["results"][1:]},
        "not those of the plan": report | {"results": [report["results"][0] | {"id": "x"}, *report["results"][1:]]},
        "different targets": report | {"target": report["target"] | {"runtime": "1.0"}},
        "different versions of the cases": report | {"plan": report["plan"] | {"contents": "0"}},
        "more than one result": first.report,
        "shards missing: 2/2": first.report,
    }
    for message, variant in variants.items():
        (hipspec.folder / "other.json").write_text(json.dumps(variant))
        assert main(["merge", "1.json", "other.json"]) == 1
        assert message in capsys.readouterr().out
