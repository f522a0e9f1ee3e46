"""Fixtures that run the real command line."""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path

import pytest

from hipspec.hip import runtimes

DOCS = Path(__file__).parents[1] / "docs"
# These would change what a command prints.
AMBIENT = ("GITHUB_ACTIONS", "FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE")
# No test falls back on the real snapshot archive unless it is named.
os.environ.setdefault("HIPSPEC_DEBIAN_SNAPSHOT", "")
# A shell's background job ignores Ctrl-C, and so would the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@dataclass(frozen=True)
class Outcome:
    code: int
    output: str  # stdout and stderr together
    report: dict  # the result file; empty if none was written

    @property
    def results(self):
        return self.report.get("results", [])

    @property
    def statuses(self):
        return [result["status"] for result in self.results]

    @property
    def result(self):
        assert len(self.results) == 1, self.output
        return self.results[0]

    def named(self, name):
        """The one result whose id ends with this."""
        found = [result for result in self.results if result["id"].endswith(name)]
        assert len(found) == 1, self.output
        return found[0]


class Hipspec:
    """The command line, in a folder of its own.

    hipspec.run(yaml_text, "--trace").result["status"]
    hipspec.run_paths(folder, "--tag", "core").statuses
    hipspec("check", hipspec.write("case.yaml", yaml_text)).output
    """

    def __init__(self, folder, *target_options):
        self.folder = Path(folder)
        self.target_options = ("--target", "virtual", *target_options)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8")
        return name

    def start(self, *arguments, env=None, **options):
        """For a test that talks to the process while it runs."""
        environment = {name: value for name, value in os.environ.items() if name not in AMBIENT} | (env or {})
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True} | options
        command = [sys.executable, "-m", "hipspec", *map(str, arguments)]
        return subprocess.Popen(command, cwd=self.folder, env=environment, **options)

    def __call__(self, *arguments, env=None, timeout=600):
        arguments = [str(argument) for argument in arguments]
        report = self.folder / arguments[arguments.index("--json") + 1] if "--json" in arguments[:-1] else None
        with self.start(*arguments, env=env) as process:
            try:
                output, _ = process.communicate(timeout=timeout)
            finally:
                process.kill()
        written = report and process.returncode not in (2, 3) and report.is_file()
        return Outcome(process.returncode, output, json.loads(report.read_text()) if written else {})

    def follow(self, page, adapt=lambda words: words):
        """Follows a page of the docs, and gives each command's name with what it printed.

        A `sh` block is run, and a command must succeed unless it says `# exits N`. A block whose first line is a
        comment with a file's name is saved as that file. Each line of a `text` block must be in what was last printed.
        """
        printed = []
        for language, block in re.findall(r"(?ms)^```(\w*).*?\n(.*?)^```", (DOCS / page).read_text(encoding="utf-8")):
            if file := re.match(r"(?:#|//) (\w+\.\w+)\n", block):
                self.write(file[1], block)
            for line in block.splitlines() if language == "text" else ():
                assert line in printed[-1][1]
            for line in block.splitlines() if language == "sh" else ():
                words, target = shlex.split(line, comments=True)[1:], None
                if ">" in words:
                    *words, _, target = words
                outcome = self(*adapt(words))
                code = outcome.code if outcome.code >= 0 else 128 - outcome.code  # as a shell gives a signal
                assert code == int(line.partition("# exits ")[2] or 0), f"{line}\n{outcome.output}"
                if target:
                    self.write(target, outcome.output)
                printed.append((words[0], outcome.output))
        return printed

    def run_paths(self, *arguments, **options):
        """`hipspec run` with one worker. Later options override the defaults."""
        report = () if "--json" in arguments else ("--json", "results.json")
        (self.folder / "results.json").unlink(missing_ok=True)
        return self("run", *self.target_options, "-j1", *report, *arguments, **options)

    def run(self, text, *arguments, **options):
        """Run YAML text, saved as case.yaml without its indentation and leading blank line."""
        return self.run_paths(self.write("case.yaml", text), *arguments, **options)


@pytest.fixture
def hipspec(tmp_path):
    return Hipspec(tmp_path)


@pytest.fixture(scope="session")
def make_hipspec(tmp_path_factory):
    """For a module's own fixture: starting a runtime is slow, so let many tests look at one run."""
    return lambda *target_options: Hipspec(tmp_path_factory.mktemp("hipspec"), *target_options)


@pytest.fixture(scope="session")
def run_python():
    """Runs Python so that it can load a runtime, by default the default one. A script finds it in HIPSPEC_TEST_ROCM."""

    def run(*arguments, rocm=None, env=None, **options):
        installation = runtimes.locate(rocm or os.environ.get("HIPSPEC_TEST_ROCM"))
        command = [*installation.loader, os.path.realpath(sys.executable), *arguments]
        settings = {"PYTHONEXECUTABLE": sys.executable, "HIPSPEC_TEST_ROCM": str(installation.root)} | (env or {})
        return subprocess.run(command, env=os.environ | settings, capture_output=True, text=True, **options)

    return run


@pytest.fixture(scope="session")
def second_runtime():
    """The options that choose another runtime than the default."""
    return ("--rocm", "6.4.3")


@pytest.fixture
def second_hipspec(tmp_path, second_runtime):
    return Hipspec(tmp_path, *second_runtime)
