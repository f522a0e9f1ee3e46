import pytest

from hipspec.cli import main


@pytest.fixture
def in_process(hipspec, monkeypatch, capsys):
    """Runs a command in the folder of `hipspec` without starting Python, and gives its exit code and output."""
    monkeypatch.chdir(hipspec.folder)

    def call(*arguments):
        try:
            code = main(arguments)
        except SystemExit as refusal:
            code = refusal.code
        return code, "".join(capsys.readouterr())

    return call
