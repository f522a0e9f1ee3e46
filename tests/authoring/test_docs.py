"""Every YAML example in the docs, and each op's, goes through the real runtime.

A block is a case, a list of steps, or a baseline. A case that shows a failure is marked `yaml fail`.
"""

import re
from pathlib import Path

import pytest

from hipspec import ops
from hipspec.reference.examples import op_example
from hipspec.reference.page import page
from hipspec.reference.sketch import Sketch
from hipspec.session.baseline import Baseline

ROOT = Path(__file__).parents[2]
BLOCK = re.compile(r"^```ya?ml *(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]
OP_STEPS = {f"- {op.example}\n": name for name, op in ops.DECLARED.items()}
BLOCKS = {
    f"{path.stem}-{number}": block
    for path in PAGES
    for number, block in enumerate(BLOCK.findall(path.read_text(encoding="utf-8")), 1)
    if block[1] not in OP_STEPS
}
BASELINES = {name: text for name, (_, text) in BLOCKS.items() if re.match(r"\S+\.yaml", text)}
EXAMPLES = {name: block for name, block in BLOCKS.items() if name not in BASELINES}
EXAMPLES |= {name: ("", op_example(name)) for name in ops.DECLARED}


@pytest.fixture(scope="module")
def outcome(make_hipspec):
    hipspec = make_hipspec()
    for name, (_, text) in EXAMPLES.items():
        is_steps = text.startswith("- ")
        steps = (step.replace("\n  ", "\n") for step in re.split(r"(?m)^- ", text)[1:])
        hipspec.write(f"{name}.yaml", str(Sketch("Some steps").add(*steps)) if is_steps else text)
    return hipspec.run_paths(".")


def test_every_example_runs(outcome):
    assert outcome.results, outcome.output
    for name, (marked, _) in EXAMPLES.items():
        statuses = {result["status"] for result in outcome.results if result["file"] == f"{name}.yaml"}
        assert statuses and statuses <= ({marked} if marked else {"pass", "xfail"}), f"{name}\n{outcome.output}"


@pytest.mark.parametrize("name", BASELINES)
def test_a_baseline_can_be_read(name, tmp_path):
    (path := tmp_path / "known.yaml").write_text(BASELINES[name])
    assert Baseline.read(str(path)) != Baseline.read(None)


def test_the_reference_is_not_stale():
    is_current = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8") == page()
    assert is_current, "run: python -m hipspec.reference > docs/reference.md"


def prose(path):
    return re.sub(r"(?ms)^```.*?^```", "", path.read_text(encoding="utf-8"))


def anchors(path):
    """Gives the anchors that GitHub makes of a page's headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(path))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links(path):
    found = re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", re.sub(r"`[^`\n]*`", "", prose(path)))
    return [((path.parent / file).resolve() if file else path, anchor) for file, anchor in found]


def test_every_link_leads_somewhere():
    broken = [
        f"{path.name}: {target.name}#{anchor}"
        for path in PAGES
        for target, anchor in links(path)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert not broken


def test_the_readme_links_to_every_page():
    linked = {target for target, _ in links(ROOT / "README.md")}
    assert [path.name for path in PAGES if path.resolve() not in linked] == ["README.md"]
