import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from hipspec.fuzz.shrink.captures import uncaptured
from hipspec.fuzz.shrink.inlining import inlined
from hipspec.fuzz.shrink.search import fewest

CAUSE = [
    "create_graph: g",
    "add_node: {name: a, graph: g, empty: {}}",
    "add_node: {name: b, graph: g, empty: {}, after: [a]}",
    "remove_edge: a -> b",
    "check_graph: {graph: g, edges: []}",
]
BUFFERS = "buffers: {data: {memory: device, dtype: int32, count: 1000}, spare: {memory: host, dtype: int8, count: 9}}"
ALONE = "--no-other-runtimes"
FAILS = "title: t\nsteps:\n  - create_stream: s\n  - check: 1 == 2\n"


def buried(cause, length=100):
    """A case of this many steps, with these spread among steps that play no part."""
    noise = ["create_stream: s{0}", "create_event: e{0}", "record_event: {{event: e{0}, stream: s{0}}}"]
    noise += ["memset: {{dst: data, value: {0}, stream: s{0}}}", "synchronize: s{0}"]
    steps = [step.format(number) for number in range(20) for step in noise][: length - len(cause)]
    for index, step in enumerate(cause):
        steps.insert(2 + (length // 5 - 1) * index, step)
    return f"title: Buried\n{BUFFERS}\nsteps:\n" + "".join(f"  - {step}\n" for step in steps)


def shrink(hipspec, text, *options, output="small.yaml", name="case.yaml", part=""):
    outcome = hipspec("shrink", hipspec.write(name, text) + part, "-o", output, *hipspec.target_options, *options)
    assert outcome.code == 0, outcome.output
    assert (hipspec.folder / name).read_text().startswith("title")
    return yaml.safe_load((hipspec.folder / output).read_text())


@pytest.mark.slow
def test_a_crash_among_100_steps_keeps_only_its_cause(hipspec, faulty):
    cause = ["create_graph: g", "clone_graph: one", "clone_graph: {name: two, graph: one}"]
    cause += ["clone_graph: {name: three, graph: two}"]
    small = shrink(hipspec, buried(cause), "--isolate", *faulty("hipGraphClone=crashes_at_third_call"))
    assert small == {"title": "Buried", "steps": list(map(yaml.safe_load, cause))}


@pytest.mark.parametrize("options", [[], ["--passes-on=--target virtual"], [ALONE]], ids=["found", "named", "none"])
def test_the_step_whose_effect_is_lost_stays_with_or_without_a_reference(hipspec, faulty, options):
    small = shrink(hipspec, buried(CAUSE, 20), *faulty("hipGraphRemoveDependencies=ignored"), *options)
    assert small == {"title": "Buried", "steps": list(map(yaml.safe_load, CAUSE))}


def test_without_a_reference_the_case_stays_right_for_a_sound_runtime(hipspec, faulty):
    """The memset is what is lost, the null stream orders it, and only the last step ends the stream's wait."""
    text = """
        title: Depends
        buffers:
          a: {memory: device, dtype: int32, count: 8, init: 0}
          other: {memory: device, dtype: int32, count: 8}
          flag: {memory: pinned, dtype: uint32, count: 1, init: 0}
        steps:
          - create_graph: noise
          - create_stream: s
          - create_stream: {name: waiter, flags: hipStreamNonBlocking}
          - memset: {dst: a, value: 7, stream: s}
          - memset: {dst: other, value: 1}
          - hipStreamWaitValue32: {stream: waiter, ptr: flag, value: 1, flags: hipStreamWaitValueEq, mask: 255}
          - check: sum(a) == 56
          - write_buffer: {buffer: flag, value: 1}
    """
    small = shrink(hipspec, text, *faulty("hipMemsetD32Async=ignored"), ALONE, "--timeout", "3")
    assert small["steps"] == yaml.safe_load(text)["steps"][1:]
    assert hipspec.run_paths("small.yaml").statuses == ["pass"]


def test_a_runtime_that_is_spared_the_failing_step_is_no_reference(hipspec):
    text = "title: t\nsteps:\n  - check: 1 < 2\n  - {check: device_count < 0, when: 'hip_version >= (7, 0)'}\n"
    case = hipspec.write("case.yaml", text)
    outcome = hipspec("shrink", case, "-o", "small.yaml", "--rocm", "7.2.4", "--passes-on=--rocm 6.3.3")
    assert (outcome.code, "does not pass on the runtime" in outcome.output) == (2, True), outcome.output


@pytest.mark.slow
def test_a_crash_in_a_block_takes_its_cheapest_use_and_passes_where_the_original_meets_another_bug(hipspec):
    text = """
        title: Twice
        buffers: {far: {memory: device, dtype: int32, count: 8, device: 1}}
        kernels: [common.hip]
        blocks:
          go:
            parameters: [nodes, queue]
            steps:
              - create_graph: g
              - repeat: {for: i, times: nodes, steps: [add_node: {name: "roots[i]", empty: {}}]}
              - add_node: {name: work, kernel: {function: fill<int>, grid: 1, block: 8, args: [far, 0, 8]}}
              - instantiate: exec
              - launch_graph: {exec: exec, stream: queue}
              - synchronize: queue
        steps:
          - create_stream: s
          - hipSetDevice: {deviceId: 1}
          - use: {block: go, with: {nodes: 3, queue: s}}
          - use: {block: go, with: {nodes: 2, queue: s}}
    """
    small = shrink(hipspec, text, "--rocm", "7.2.4")
    assert (small.keys(), len(small["steps"])) == ({"title", "steps"}, 7)
    assert hipspec.run_paths("small.yaml", "--rocm", "6.4.3").statuses == ["pass"]


def test_a_capture_becomes_its_nodes_and_edges():
    draft = yaml.safe_load("""
        steps:
          - begin_capture: s
          - memset: {dst: a, value: 1, stream: s}
          - captured_node: {name: first, stream: s}
          - record_event: {event: e, stream: s}
          - wait_event: {event: e, stream: side}
          - memcpy: {dst: b, src: a, stream: side}
          - memset: {dst: c, value: 2, stream: other}
          - record_event: {event: e, stream: side}
          - wait_event: {event: e, stream: s}
          - launch: {function: k, stream: s}
          - end_capture: {name: g, stream: s}
    """)
    graph, first, copy, other, kernel = uncaptured(draft)["steps"]
    assert (graph["create_graph"], other) == ("g", draft["steps"][6])
    assert first["add_node"] == {"name": "first", "graph": "g", "memset": {"dst": "a", "value": 1}}
    assert (copy["add_node"]["after"], kernel["add_node"]["after"]) == (["first"], ["first", copy["add_node"]["name"]])


def test_inlining_gives_each_turn_and_use_its_values():
    draft = yaml.safe_load("""
        matrix: {n: [2]}
        blocks:
          inner: {steps: [check: "x - y == f(x=1).x + len('x')"]}
          outer: {parameters: [x, y], steps: [{use: inner, when: ready}]}
        steps:
          - repeat: {for: i, in: arange(n) - 1, steps: [use: {block: outer, with: {x: i, y: sum(data)}}]}
          - {use: inner, when: n > 2}
    """)
    assert inlined(draft)["steps"] == [
        {"let": {"y_1": "sum(data)"}, "when": True},
        {"check": "(-1) - y_1 == f(x=1).x + len('x')", "when": "ready"},
        {"let": {"y_2": "sum(data)"}, "when": True},
        {"check": "0 - y_2 == f(x=1).x + len('x')", "when": "ready"},
    ]


def test_one_row_of_one_section_is_made_flat_and_small_and_runs_from_its_new_folder(hipspec, faulty):
    hipspec.write("old/own.hip", "__global__ void seven(int* out) { out[threadIdx.x] = 7; }")
    hipspec.write(
        "old/run.blocks.yaml", "blocks: {go: {steps: [launch: {function: seven, grid: 1, block: n, args: [a]}]}}"
    )
    (hipspec.folder / "new").mkdir()
    text = """
        title: Rows
        kernels: [own.hip]
        include: [run.blocks.yaml]
        xfail: {when: wanted == 7, reason: known}
        matrix: {n: [32, 64], wanted: 7 - arange(2)}
        buffers: {a: {memory: device, dtype: int32, count: n}, b: {memory: device, dtype: int32, count: n}}
        sections:
          - name: fine
            steps: [check: n > 0]
          - name: wrong
            steps:
              - repeat: {times: 5, steps: [use: go, memset: {dst: b, value: 1}]}
              - check_buffer: {buffer: a, equals: wanted}
    """
    small = shrink(hipspec, text, *faulty("hipLaunchKernel=ignored"), name="old/case.yaml", output="new/small.yaml")
    assert small["matrix"] == {"n": [1], "wanted": [7]}
    assert list(small["buffers"]) == ["a"]
    assert [next(iter(step)) for step in small["steps"]] == ["launch", "check_buffer"]
    assert small.keys() == {"title", "kernels", "matrix", "buffers", "steps"}
    assert hipspec.run_paths("new/small.yaml").statuses == ["pass"]


def test_a_size_stays_as_large_as_the_failure_needs(hipspec, faulty):
    text = """
        title: Sizes
        buffers: {a: {memory: device, dtype: int32, count: 1000, init: "minimum(arange(1000), 20) // 20"}}
        steps: [memset: {dst: a, value: 0}, check: sum(a) + len(arange(1000)) == 1000]
    """
    small = shrink(hipspec, text, *faulty("hipMemsetD32=ignored"))
    assert small["buffers"]["a"]["count"] == 32
    assert small["steps"][-1] == {"check": "sum(a) + len(arange(32)) == 32"}


def test_out_of_time_it_leaves_a_case_that_still_fails(hipspec):
    outcome = hipspec("shrink", hipspec.write("case.yaml", FAILS), "-o", "small.yaml", "--time", "0.000001", ALONE)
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


SETTINGS = """
title: settings
source: |
  __global__ void put(int* to) { *to = VALUE; }
compiler: {options: [-DVALUE=64]}
matrix:
  serialize: [0, 3]
  kind: [plain, other]
env: {AMD_SERIALIZE_KERNEL: serialize}
buffers:
  data: {memory: device, dtype: int32, count: 64}
steps:
  - {create_graph: spare, when: kind == 'other'}
  - repeat: {for: i, times: 2, steps: [let: {"places[i]": ptr(data) + 4 * i}]}
  - launch: {function: put, grid: 1, block: 1, args: ["places[1]"]}
  - let: {seen: "data[1]"}
  - process: {steps: [create_stream: s, check: "all(seen != k for k in [64, 65])"]}
"""


@pytest.mark.slow
def test_settings_and_processes_stay(hipspec):
    hipspec(
        "shrink",
        hipspec.write("case.yaml", SETTINGS) + "[serialize=3,kind=plain]",
        "-o",
        "small.yaml",
        "--no-other-runtimes",
        "--target",
        "virtual",
    )
    text = (hipspec.folder / "small.yaml").read_text()
    assert "-DVALUE=64" in text and "AMD_SERIALIZE_KERNEL" in text and "process" in text and "spare" not in text
    assert hipspec.run_paths("small.yaml").result["message"].startswith("in another process, not true")
