"""Loading a case in this process."""

import pytest

from hipspec.language import load


@pytest.fixture
def loaded(tmp_path, monkeypatch):
    """Saves text or bytes as a case, and loads it."""
    monkeypatch.chdir(tmp_path)

    def save_and_load(content, name="case.yaml"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load([name])

    return save_and_load


@pytest.fixture
def refusals(loaded):
    """The problems of a case that must have some, as `line:column: message`."""

    def problems(content):
        cases, found = loaded(content)
        assert found and not cases
        return [str(problem).removeprefix("case.yaml:") for problem in found]

    return problems
