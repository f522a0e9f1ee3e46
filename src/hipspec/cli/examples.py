"""Takes an example of a HIP function from the suite, for `hipspec new`."""

from pathlib import Path

from hipspec.cases import Scenario, Step
from hipspec.diagnostics import InvalidCaseError
from hipspec.document import read_text
from hipspec.fuzz.shrink.dependencies import unused
from hipspec.fuzz.shrink.drafts import Draft, isolate, render
from hipspec.fuzz.shrink.inlining import markers
from hipspec.fuzz.shrink.search import flattest, prune
from hipspec.hip.calls.resources import HISTORY_SENSITIVE
from hipspec.language import load, load_text
from hipspec.language.blocks import BLOCKS_SUFFIXES
from hipspec.language.loading import case_files
from hipspec.system.paths import SUITE, bundled

_MOST_STEPS = 45  # a longer scenario is about much else
_STEPS_OF_A_SKIP = 4


def suite_example(function: str, path: Path) -> str | None:
    """Gives the shortest scenario that expects the function to succeed, as a case of its own for `path`."""
    cases = load(_files_that_call(function)).cases
    sections = {(case, id(scenario.section)): scenario for case in cases for scenario in reversed(case.scenarios)}
    fitting = [scenario for scenario in sections.values() if _shows(scenario, function)]
    if not fitting:
        return None
    scenario = min(fitting, key=_length)

    def loaded(draft: Draft) -> Scenario | None:
        try:
            return load_text(render(draft), str(path)).scenarios[0]
        except InvalidCaseError:
            return None

    def is_valid(draft: Draft) -> bool:
        return loaded(draft) is not None

    draft = flattest(isolate(scenario, path.parent), is_valid)
    draft = prune(draft, markers(draft), is_valid)
    # What such a function reports may depend on a buffer that no step names.
    while function not in HISTORY_SENSITIVE and (own := loaded(draft)):
        if draft == (draft := prune(draft, unused(draft, own), is_valid)):
            break
    origin = Path(scenario.case.file).resolve().relative_to(bundled(SUITE).resolve())
    return f"# From the suite's {origin}\n" + render(draft | {"title": f"{function} succeeds"}, readable=True)


def _files_that_call(function: str) -> list[str]:
    texts = {file: read_text(file) for file in case_files([str(bundled(SUITE))])}
    calling = [file for file, text in texts.items() if f"{function}:" in text]
    blocks = [Path(file).name for file in calling if file.endswith(BLOCKS_SUFFIXES)]
    return calling + [file for file, text in texts.items() if any(name in text for name in blocks)]


def _shows(scenario: Scenario, function: str) -> bool:
    steps = list(scenario.steps())
    has_a_known_bug = any(part.xfail for part in scenario.parts) or any(step.xfail for step in steps)
    calls = any(step.op == function and _is_plain(step) for step in steps)
    return calls and not has_a_known_bug and len(steps) <= _MOST_STEPS


def _is_plain(step: Step) -> bool:
    return step.expect_error is None and step.when is None


def _length(scenario: Scenario) -> int:
    """Counts steps, and more for what would distract from the function or keep it from running."""
    steps = list(scenario.steps())
    skips = sum(len(part.skip) for part in scenario.parts) + sum(step.op == "skip" for step in steps)
    files = len(scenario.case.inputs)
    return len(steps) + sum(not _is_plain(step) for step in steps) + _STEPS_OF_A_SKIP * skips + files
