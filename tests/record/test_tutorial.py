"""The commands of docs/tutorial.md, from a C++ reproducer to a case that is kept."""

from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs/tutorial.md").read_text(encoding="utf-8")


@pytest.mark.slow
def test_the_page_leads_from_a_reproducer_to_a_small_case(hipspec):
    printed = hipspec.follow("tutorial.md")

    assert printed[0][1].endswith("right\n")
    assert "It passes and reproduces the program.\n" in dict(printed)["record"]
    recorded, small = ((hipspec.folder / name).read_text() for name in ("recorded.yaml", "small.yaml"))
    assert recorded[recorded.index("title:") :] in PAGE
    # The case that is kept is the small one with a check after it.
    assert small[small.index("source:") :] + "  - check_buffer" in PAGE
    runs = [output for command, output in printed if command == "run"]
    assert "nothing orders the two" in runs[0]
    assert "1 pass in" in runs[1] and "1 xfail in" in runs[2]
    assert len(dict(printed)["list"].splitlines()) == 4
