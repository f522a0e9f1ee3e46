"""What `hipspec export` writes, and what it refuses."""

from pathlib import Path
from typing import get_type_hints

import pytest

from hipspec import export as exporting
from hipspec import load
from hipspec.executor import builtins
from hipspec.executor.run import ScenarioRun
from hipspec.export import RefusedError, functions, steps
from hipspec.expressions.exporting import Export
from hipspec.expressions.functions import FUNCTIONS
from hipspec.ops import DECLARED

CORE = Path(__file__).parents[2] / "cases/core"
COUNT = "  - hipGetDeviceCount: {count: {out: n}}\n"
MODULE_NODE = """\
  - hipModuleGetFunction: {function: {out: f}, module: nullptr, kname: {text: k}}
  - hipGraphKernelNodeSetParams: {node: nullptr, pNodeParams: {func: f}}
"""


def export(hipspec, steps, *options, head=""):
    return hipspec("export", hipspec.write("case.yaml", f"title: t\n{head}steps:\n{steps}"), *options)


def program(path, **options):
    return exporting.export(load(path, **options)[0], exporting.Hip(), exporting.Assumed(32, None), 60)


@pytest.mark.parametrize("options", [(), ("--cuda",)])
def test_every_core_scenario_is_exported(hipspec, options):
    outcome = hipspec("export", CORE, "--into", "programs", *options)
    assert outcome.code == 0, outcome.output
    ids = [line for line in hipspec("list", CORE).output.splitlines() if ".yaml" in line]
    assert len(list((hipspec.folder / "programs").iterdir())) == len(ids) > 0


@pytest.mark.parametrize(
    ("declared", "writers"), [(DECLARED, steps.WRITERS), (FUNCTIONS | builtins.FUNCTIONS, functions.WRITERS)]
)
def test_the_writers_are_those_that_are_declared(declared, writers):
    assert {name for name, each in declared.items() if each.export is Export.WRITER} == set(writers)


def test_an_op_that_exports_as_it_is_needs_only_a_run():
    """mypy then keeps it from what only an `Execution` has."""
    kinds = {name: get_type_hints(op.handler)["run"] for name, op in DECLARED.items() if op.export is Export.AS_IS}
    assert set(kinds.values()) == {ScenarioRun}, kinds


def test_the_expected_code_is_the_platforms(hipspec):
    step = "  - {destroy_node: nullptr, expect_error: {amd: hipErrorInvalidHandle, nvidia: hipErrorOutOfMemory}}\n"
    hip, cuda = export(hipspec, step).output, export(hipspec, step, "--cuda").output
    assert "// line 3: {destroy_node: nullptr" in hip
    assert "EXPECT(hipGraphDestroyNode(nullptr), hipErrorInvalidHandle);" in hip
    assert "EXPECT(cudaGraphDestroyNode(nullptr), cudaErrorMemoryAllocation);" in cuda


@pytest.mark.parametrize(
    ("steps", "options", "reason"),
    [
        (COUNT + "  - repeat: {times: n, steps: [synchronize: device]}\n", (), "case.yaml:4:5: repeat is given n"),
        (COUNT + "  - check: median([n, 1]) > 0\n", (), "median([n, 1]) has no form in C++"),
        (COUNT + "  - let: {k: 1}\n  - {let: {k: 2}, when: n > 1}\n", (), "gives k a new value"),
        ("  - check: sum(arange(device_count)) >= 0\n", (), "give --device-count N"),
        (MODULE_NODE, ("--cuda",), "takes no module's function"),
        ("  - check: device.gcnArchName != ''\n", ("--cuda",), "CUDA has no counterpart to the field gcnArchName"),
    ],
)
def test_what_has_no_faithful_form_is_refused(hipspec, steps, options, reason):
    outcome = export(hipspec, steps, *options)
    assert outcome.code == 2 and reason in outcome.output and "#include" not in outcome.output, outcome.output


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        ("check_buffer: {buffer: e, equals: 1, atol: .inf}", "finite numbers"),
        ("check_buffer: {buffer: e, equals: e + 1, rtol: 1}", "must be below 1"),
        ("check_buffer: {buffer: e, equals: 100, atol: 200}", "accepts every uint8"),
        ("check_buffer: {buffer: e, equals: 'e[:]'}", "equals itself"),
        ("check: e == e[:]", "equals itself"),
        ("check: e[0] > 0 and e[1]", "is not true or false"),
        ("check: sum(e)", "must give true or false"),
        ("threads: {times: 2, steps: [create_stream: 's[0]']}", "two threads both name"),
    ],
)
def test_what_a_run_refuses_is_refused(tmp_path, step, reason):
    case = tmp_path / "case.yaml"
    case.write_text(f"title: t\nbuffers: {{e: {{memory: device, dtype: uint8, count: 4}}}}\nsteps:\n  - {step}\n")
    with pytest.raises(RefusedError, match=reason):
        program(case)


def test_an_op_that_declares_no_export_is_refused(monkeypatch):
    monkeypatch.setitem(DECLARED, "create_graph", DECLARED["create_graph"]._replace(export=Export.REFUSED))
    with pytest.raises(RefusedError, match="create_graph has no form in C"):
        program(CORE / "destroy_node.yaml")


def test_a_program_of_the_suite_is_the_same_as_that_of_its_file(monkeypatch):
    monkeypatch.chdir(CORE.parents[1])
    by_path = program("cases/core/destroy_node.yaml")
    assert program("cases/core/destroy_node.yaml", suite=True) == by_path and "  // line " in by_path


def test_the_program_skips_where_an_assumption_is_false(hipspec):
    outcome = export(hipspec, "  - check: sum(arange(device_count)) >= 0\n", "--device-count", "4")
    assert "if (device_count != 4) SKIP(" in outcome.output


def test_one_scenario_must_be_chosen(hipspec):
    outcome = export(hipspec, "  - check: x > 0\n", head="matrix: {x: [1, 2]}\n")
    assert outcome.code == 2 and "'case.yaml[x=1]'" in outcome.output


def test_text_and_names_do_not_become_code(hipspec):
    head = 'origin: "one\\nint two; \\\\"\n'
    output = export(hipspec, "  - create_graph: new\n  - create_stream: into\n", head=head).output
    assert "// Origin: one\\nint two;\n" in output
    assert "hipGraphCreate(into(new_2), 0)" in output and "hipStreamCreate(into(into_2))" in output
