"""`new`, `explain`, `schema` and `completion`."""

import json
import subprocess
import sys
from pathlib import Path
from urllib.parse import unquote

import pytest

from hipspec.cli import main
from hipspec.hip import catalogue
from hipspec.hip.catalogue import docs
from hipspec.language import load_text, schema
from hipspec.reference.explanation import Explainer, names
from hipspec.reference.skeletons import function_skeleton

PASSING = """hipMalloc hipMemcpyAsync hipGraphAddKernelNode hipGraphAddMemsetNode hipGraphGetEdges hipDeviceGetName
hipGraphExecKernelNodeSetParams hipModuleLaunchKernel hipStreamAddCallback hipGetErrorName hipDeviceSynchronize"""


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """The command line in this process, for the commands that start no other."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    return lambda *arguments: (main(arguments), "".join(capsys.readouterr()))


def test_new_cases_pass(command, hipspec):
    assert command("new", "a folder/bug") == (0, "Wrote a folder/bug.yaml. Next: hipspec run 'a folder/bug.yaml'\n")
    for function in PASSING.split():
        assert command("new", f"calling_{function}.yml", function)[0] == 0
    outcome = hipspec.run_paths(".", "--trace")
    assert outcome.statuses == ["pass"] * (2 + len(PASSING.split())), outcome.output
    assert all(f"{function}(" in outcome.output for function in PASSING.split())


def test_a_new_case_is_wired_to_the_schema(command):
    command("new", "hipMalloc")
    first, *rest = Path("hipMalloc.yaml").read_text().splitlines()
    assert Path(unquote(first.removeprefix("# yaml-language-server: $schema=file://"))) == schema.PATH
    assert rest[0].startswith("# From the suite's ") and "hipMalloc:" in "".join(rest)


def test_no_input_array_is_shown_as_a_result():
    lines = [line.partition("#")[0].strip() for line in function_skeleton("hipMemcpyBatchAsync").splitlines()]
    assert {"dsts: [data]", "srcs: [copy]", "sizes: [256]", "failIdx: {out: failIdx}"} <= set(lines)
    for function in catalogue.functions:
        for name, doc in docs.describe(function).parameters.items():
            assert doc.direction != "in" or f"\n      {name}: {{out:" not in function_skeleton(function)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("mine.yaml",), "mine.yaml exists already"),
        (("mine",), "mine.yaml exists already"),
        ((".",), "is a folder"),
        (("mine.yaml/inner.yaml",), "File exists"),
        (("a.blocks.yaml",), "a file of blocks"),
        (("a.yaml", "hipMaloc"), "did you mean 'hipMalloc'?"),
    ],
)
def test_new_refuses(command, tmp_path, arguments, message):
    Path("mine.yaml").write_text("mine")
    code, output = command("new", *arguments)
    assert (code, message in output) == (2, True), output
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("mine.yaml", "mine")]


def test_the_skeleton_of_every_function_is_valid():
    for function in catalogue.functions:
        assert function in load_text(function_skeleton(function), "case.yaml").uses


@pytest.mark.parametrize(
    ("name", "texts"),
    [
        ("create_stream", ["Make a stream.", "name      required, bare", "- create_stream: {name: side"]),
        ("kernel", ["as a kind of node", "shared_bytes"]),
        ("buffers", ["device, host, pinned"]),
        ("hipMemcpy", ["hipError_t hipMemcpy(void* dst,", "Data size in bytes", "kind: hipMemcpyDefault"]),
        ("hipMemsetParams", ["elementSize  unsigned int", "hipGraphAddMemsetNode", "dst: data"]),
        ("hipMemcpyKind", ["hipMemcpyDefault", "an enum"]),
        ("hipErrorNotReady", ["the error code 600", "hipEventQuery", "expect_error: hipErrorNotReady"]),
        ("hipStreamNonBlocking", ["with the value 1"]),
    ],
)
def test_explain(command, name, texts):
    code, output = command("explain", name)
    assert code == 0
    assert [text for text in texts if text not in output] == [], output


def test_explain_lists_ops_and_suggests_names(command):
    code, output = command("explain")
    assert (code, "  add_node" in output) == (0, True)
    assert max(map(len, output.splitlines())) <= 80
    code, output = command("explain", "cudaMemcpyAsync")
    assert (code, output.endswith("did you mean 'hipMemcpyAsync'?\n")) == (2, True)


def test_every_name_has_an_explanation():
    explainer = Explainer(40)
    assert [name for name in names() if name not in "".join(explainer.explain(name))] == []


def test_schema(command):
    assert json.loads(command("schema")[1]) == schema.generate()
    assert command("schema", "--path") == (0, f"{schema.PATH}\n")


def test_editors_get_error_names_where_they_look():
    """yaml-language-server takes values from `anyOf`, and from no `then` or `else`."""
    step = json.loads(schema.PATH.read_text())["definitions"]["step"]["properties"]
    assert "hipErrorInvalidValue" in step["expect_error"]["anyOf"][0]["enum"]
    assert step["hipMemcpy"]["properties"]["sizeBytes"]["description"] == "size_t: Data size in bytes"


def test_bash_completes(command):
    Path("bug.yaml").touch()
    lines = {"che": "check", "run --wa": "--watch", "run --target v": "virtual", "run b": "bug.yaml"}
    lines |= {"explain hipGraphClo": "hipGraphClone", "new a.yaml hipGraphClo": "hipGraphClone"}
    script = command("completion", "bash")[1] + "".join(
        f'COMP_WORDS=(hipspec {line}); COMP_CWORD={len(line.split())}; _shtab_hipspec; echo "${{COMPREPLY[*]}}"\n'
        for line in lines
    )
    completed = subprocess.run(["bash"], input=script, capture_output=True, text=True, check=True)
    assert completed.stdout.splitlines() == list(lines.values())


def test_help_imports_nothing_heavy():
    program = "import sys; from hipspec.cli import build_parser; build_parser([]).format_help(); print(*sys.modules)"
    imported = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert {"numpy", "rich", "yaml", "shtab", "submitit"}.isdisjoint(imported.split())
