"""`hipspec record`, on the parts of program.hip."""

import signal
from pathlib import Path

import pytest
import yaml

SOURCE = Path(__file__).with_name("program.hip")
PARTS = ("streams", "graphs", "memory", "threads")


def record(hipspec, name, *arguments):
    outcome = hipspec("record", *hipspec.target_options, "-o", name, *arguments)
    path = hipspec.folder / name
    return outcome, path.read_text() if path.exists() else ""


@pytest.fixture(scope="module")
def recorded(make_hipspec):
    hipspec = make_hipspec()
    outcome, text = record(hipspec, "all.yaml", SOURCE, *PARTS)
    assert outcome.code == 0, outcome.output
    return hipspec, outcome.output, text


@pytest.fixture(scope="module")
def binary(make_hipspec):
    return make_hipspec()("exec", "--target", "virtual", SOURCE).output.splitlines()[-1]


def test_it_says_what_it_wrote_and_whether_that_reproduces(recorded):
    _, output, text = recorded
    for said in (output, text):
        assert "bugs included, and the program's data" in said
        assert "It passes and reproduces the program.\n" in said


def test_it_reads_as_a_person_would_write_it(recorded):
    _, _, text = recorded
    case = yaml.safe_load(text)
    assert case["buffers"]["pinned"] == {"memory": "pinned", "dtype": "int32", "count": 256, "init": "arange(256) * 3"}
    lanes, *_, launches = (step["repeat"] for step in case["steps"] if "repeat" in step)
    assert lanes["steps"][0] == {"create_stream": {"name": "lanes[i]", "flags": "hipStreamNonBlocking"}}
    assert launches["steps"][-1]["check_buffer"]["equals"] == "arange(32) + 10 * i + 11"
    assert {"check_buffer": {"buffer": "pinned", "equals": "arange(256) * 3 + 1"}} in case["steps"]
    assert {"hipGetLastError": {}, "expect_error": "hipErrorInvalidValue"} in case["steps"]
    assert "stream: hipStreamPerThread" in yaml.dump(case["steps"][-1]["threads"])
    assert "work::twice" in case["source"]
    assert not any(word in case["source"] for word in ("never_launched", "CHECK", "main", "#include"))
    assert not any(len(word) > 10 and word.isdigit() for word in text.replace(",", " ").split()), "an address"


def test_a_changed_kernel_input_or_expectation_fails(recorded):
    hipspec, _, text = recorded
    changes = [
        ("return 2 * value", "return 3 * value"),
        ("init: arange(256) * 3", "init: arange(256) * 4"),
        ("10 * i + 11", "10 * i + 12"),
        ("num_root_nodes == 1", "num_root_nodes == 2"),
        ("hipErrorInvalidValue", "hipErrorNotFound"),
        ("float32(2)", "float32(3)"),
        (") + 8]", ") + 12]"),  # a pointer in a buffer
    ]
    names = [hipspec.write(f"changed{index}.yaml", text.replace(*each)) for index, each in enumerate(changes)]
    assert hipspec.run_paths(*names).statuses == ["fail"] * len(changes)


@pytest.mark.slow
@pytest.mark.parametrize("target", [("--arch", "gfx942"), ("--rocm", "6.4.3", "--arch", "gfx1100")])
def test_one_from_source_runs_on_other_architectures_and_runtimes(recorded, target):
    assert recorded[0].run_paths("all.yaml", *target).statuses == ["pass"]


def test_one_from_a_binary_keeps_the_code_object(hipspec, binary):
    outcome, text = record(hipspec, "case.yaml", binary, "memory")
    assert outcome.code == 0, outcome.output
    [name] = yaml.safe_load(text)["kernels"]
    assert "It passes and reproduces the program.\n" in text
    assert (hipspec.folder / name).is_file()


def test_what_it_cannot_state_is_named(hipspec, binary):
    outcome, text = record(hipspec, "case.yaml", binary, "callback")
    for said in (outcome.output, text):
        assert "Not stated: the body of a callback" in said
        assert "reproduces the program, but for what it cannot state" in said


@pytest.mark.slow
def test_a_call_that_it_cannot_see_is_no_reproduction(hipspec, binary):
    outcome, text = record(hipspec, "case.yaml", binary, "hidden")
    assert outcome.code == 1
    assert "It does not reproduce the program: fail at check_buffer" in text


@pytest.mark.slow
def test_a_result_from_unwritten_memory_is_pointed_out(hipspec, binary):
    assert "memory that was never written" in record(hipspec, "case.yaml", binary, "unwritten")[0].output


@pytest.mark.slow
@pytest.mark.parametrize(
    ("part", "said"),
    [("crash", "crash in hipStreamGetPriority"), ("fault", "fault"), ("race", "fault"), ("hang", "hang in hipDevice")],
)
def test_a_program_that_goes_wrong_gives_a_case_that_does(hipspec, binary, part, said):
    outcome, text = record(hipspec, "case.yaml", "--timeout", 2 if part == "hang" else 60, binary, part)
    assert outcome.code == 0, outcome.output
    assert f"It reproduces the program's {said}" in text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("part", "said"),
    [
        ("trap", "does not reproduce the program's fault: fail at launch"),
        ("killed", "does not reproduce the program's end by signal 9: it passes"),
        ("no_room", "only the start of the program"),
    ],
)
def test_a_case_that_ends_otherwise_is_no_reproduction(hipspec, binary, part, said):
    outcome, text = record(hipspec, "case.yaml", binary, part)
    assert outcome.code == 1, outcome.output
    assert said in text


@pytest.mark.slow
def test_a_result_says_which_fault_it_met(hipspec, binary):
    for part in ("fault", "race"):
        record(hipspec, f"{part}.yaml", "--no-run", binary, part)
    faults = [result["fault"] for result in hipspec.run_paths("fault.yaml", "race.yaml").results]
    assert faults == [["memory", "kernel fill"], ["race", "a memset", "kernel fill"]]


def test_sigterm_ends_it(hipspec, binary):
    with hipspec.start("record", *hipspec.target_options, "-o", "case.yaml", binary, "idle") as process:
        assert process.stdout.readline() == "idle\n"
        process.terminate()
        assert process.wait() == -signal.SIGTERM
    assert not (hipspec.folder / "case.yaml").exists()


def test_it_replaces_no_other_file(hipspec, binary):
    outcome, text = record(hipspec, hipspec.write("mine.yaml", "title: Mine\n"), binary, "callback")
    assert (outcome.code, text) == (2, "title: Mine\n")
    assert "called" not in outcome.output


@pytest.mark.slow
def test_one_that_is_too_long_for_a_case_is_no_reproduction(hipspec, binary):
    outcome, text = record(hipspec, "case.yaml", binary, "endless")
    assert outcome.code == 1
    assert "only the start of the program" in text and "Not stated: all after step" in text


@pytest.mark.slow
def test_threads_that_differ_by_their_index_are_one_body(hipspec, binary):
    _, text = record(hipspec, "case.yaml", binary, "workers")
    [threads] = (step["threads"] for step in yaml.safe_load(text)["steps"] if "threads" in step)
    assert threads["times"] == 3
    assert [step["check_buffer"]["equals"] for step in threads["steps"] if "check_buffer" in step] == ["arange(32) + t"]
    assert "It passes and reproduces the program.\n" in text


@pytest.mark.slow
def test_modules_textures_and_rows(hipspec, binary):
    _, text = record(hipspec, "case.yaml", binary, "module", "texture")
    assert "It passes and reproduces the program, but" in text and "Not stated: the calls of hiprtc" in text
    checks = [step["check_buffer"]["equals"] for step in yaml.safe_load(text)["steps"] if "check_buffer" in step]
    assert checks == [10, "arange(8) + 1"]


@pytest.mark.slow
def test_a_node_that_is_added_to_a_capture_and_a_result_that_is_left_alone(hipspec, binary):
    _, text = record(hipspec, "case.yaml", binary, "added")
    assert "It passes and reproduces the program.\n" in text
    assert "equals: [4, 1, 3, 9]" in text and "init: nullptr" in text
