import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from hipspec.fuzz.shrink.search import fewest

CAUSE = [
    "create_graph: g",
    "add_node: {name: a, graph: g, empty: {}}",
    "add_node: {name: b, graph: g, empty: {}, after: [a]}",
    "remove_edge: a -> b",
    "check_graph: {graph: g, edges: []}",
]
BUFFERS = "buffers: {data: {memory: device, dtype: int32, count: 1000}, spare: {memory: host, dtype: int8, count: 9}}"
FAILS = "title: t\nsteps:\n  - create_stream: s\n  - check: 1 == 2\n"


def buried(cause):
    """A case of 100 steps, with these spread among steps that play no part."""
    noise = ["create_stream: s{0}", "create_event: e{0}", "record_event: {{event: e{0}, stream: s{0}}}"]
    noise += ["memset: {{dst: data, value: {0}, stream: s{0}}}", "synchronize: s{0}"]
    steps = [step.format(number) for number in range(20) for step in noise][: 100 - len(cause)]
    for index, step in enumerate(cause):
        steps.insert(7 + 19 * index, step)
    return f"title: Buried\n{BUFFERS}\nsteps:\n" + "".join(f"  - {step}\n" for step in steps)


def shrink(hipspec, text, *options, output="small.yaml", name="case.yaml", part=""):
    outcome = hipspec("shrink", hipspec.write(name, text) + part, "-o", output, *hipspec.target_options, *options)
    assert outcome.code == 0, outcome.output
    assert (hipspec.folder / name).read_text().startswith("title")
    return yaml.safe_load((hipspec.folder / output).read_text())


def test_a_crash_among_100_steps_keeps_only_its_cause(hipspec, faulty):
    cause = ["create_graph: g", "clone_graph: one", "clone_graph: {name: two, graph: one}"]
    cause += ["clone_graph: {name: three, graph: two}"]
    small = shrink(hipspec, buried(cause), "--isolate", *faulty("hipGraphClone=crashes_at_third_call"))
    assert small == {"title": "Buried", "steps": list(map(yaml.safe_load, cause))}


def test_a_reference_keeps_the_step_whose_effect_is_lost(hipspec, faulty):
    fault = faulty("hipGraphRemoveDependencies=ignored")
    small = shrink(hipspec, buried(CAUSE), *fault, "--passes-on=--target virtual")
    assert small == {"title": "Buried", "steps": list(map(yaml.safe_load, CAUSE))}


def test_one_row_of_one_section_is_made_flat_and_small_and_runs_from_its_new_folder(hipspec):
    hipspec.write("old/own.hip", "__global__ void seven(int* out) { out[threadIdx.x] = 7; }")
    hipspec.write(
        "old/run.blocks.yaml", "blocks: {go: {steps: [launch: {function: seven, grid: 1, block: n, args: [a]}]}}"
    )
    (hipspec.folder / "new").mkdir()
    text = """
        title: Rows
        kernels: [own.hip]
        include: [run.blocks.yaml]
        xfail: {when: wanted == 8, reason: known}
        matrix: {n: [32, 64], wanted: 7 + arange(2)}
        buffers: {a: {memory: device, dtype: int32, count: n}, b: {memory: device, dtype: int32, count: n}}
        sections:
          - name: fine
            steps: [check: n > 0]
          - name: wrong
            steps:
              - repeat: {times: 5, steps: [use: go, memset: {dst: b, value: 1}]}
              - check_buffer: {buffer: a, equals: wanted}
    """
    small = shrink(hipspec, text, name="old/case.yaml", output="new/small.yaml")
    assert small["matrix"] == {"n": [1], "wanted": [8]}
    assert list(small["buffers"]) == ["a"]
    assert [next(iter(step)) for step in small["steps"]] == ["launch", "check_buffer"]
    assert small.keys() == {"title", "kernels", "matrix", "buffers", "steps"}
    assert hipspec.run_paths("new/small.yaml").result["message"] == "1 of 1 elements of a differ"


def test_a_size_stays_as_large_as_the_failure_needs(hipspec):
    text = """
        title: Sizes
        buffers: {a: {memory: host, dtype: int32, count: 1000, init: "minimum(arange(1000), 20)"}}
        steps: [check_buffer: {buffer: a, equals: arange(1000)}]
    """
    small = shrink(hipspec, text)
    assert small["buffers"]["a"]["count"] == 32
    assert small["steps"] == [{"check_buffer": {"buffer": "a", "equals": "arange(32)"}}]


def test_out_of_time_it_leaves_a_case_that_still_fails(hipspec):
    outcome = hipspec("shrink", hipspec.write("case.yaml", FAILS), "-o", "small.yaml", "--time", "0.000001")
    assert (outcome.code, "longer --time" in outcome.output) == (0, True)
    assert yaml.safe_load((hipspec.folder / "small.yaml").read_text()) == yaml.safe_load(FAILS)


def test_a_passing_case_gives_no_file(hipspec):
    outcome = hipspec("shrink", hipspec.write("case.yaml", FAILS.replace("2", "1")), "-o", "small.yaml")
    assert (outcome.code, "no scenario fails" in outcome.output) == (1, True)
    assert not (hipspec.folder / "small.yaml").exists()


@pytest.mark.parametrize("output", ["case.yaml", "link.yaml", ".", "missing/small.yaml"])
def test_the_input_is_never_overwritten_and_a_bad_output_is_refused(hipspec, output):
    (hipspec.folder / "link.yaml").symlink_to(hipspec.write("case.yaml", FAILS))
    outcome = hipspec("shrink", "case.yaml", "-o", output)
    assert (outcome.code, outcome.output.startswith("hipspec: ")) == (2, True), outcome.output
    assert (hipspec.folder / "case.yaml").read_text() == FAILS


@settings(max_examples=100, deadline=None, derandomize=True, database=None)
@given(st.integers(0, 200), st.sets(st.integers(0, 200), max_size=12))
def test_the_search_finds_just_what_is_needed_with_few_costly_tries(count, wanted):
    needed, accepted = {item for item in wanted if item < count}, []

    def accept(items):
        accepted.extend([items] if needed <= set(items) else [])
        return needed <= set(items)

    assert fewest(list(range(count)), accept) == sorted(needed)
    assert len(accepted) <= 3 * len(needed) + 2
