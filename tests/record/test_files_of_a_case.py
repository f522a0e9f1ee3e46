"""A case may bring code objects and data in files beside it."""

import numpy as np
import pytest

from hipspec import load
from hipspec.hip import compiler, runtimes
from hipspec.hip.compiler.prebuilt import prototype

SOURCES = {
    "scale.co": "template <class T> __global__ void scale(T* data, T by) { data[threadIdx.x] *= by; }"
    "template __global__ void scale(float*, float);",
    "add.co": '__device__ int more = 5; extern "C" __global__ void add(float* data, int n) { data[n] += more; }',
}
CASE = """
    title: Files
    kernels: [scale.co, add.co]
    buffers:
      data: {memory: device, dtype: float32, count: 4, init: load('data/in.npy')}
    steps:
      - launch: {function: scale<float>, grid: 1, block: 4, args: [data, 2]}
      - launch: {function: add, grid: 1, block: 1, args: [data, int32(3)]}
      - hipGetSymbolSize: {size: {out: size}, symbol: symbol('more')}
      - hipModuleLoad: {module: {out: module}, fname: data_file('add.co')}
      - check_buffer: {buffer: data, equals: "[0, 2, 4, 11]"}
      - check: size == 4 and load('add.co')[0] == 127
"""


@pytest.fixture(scope="module")
def hipspec(make_hipspec):
    hipspec = make_hipspec()
    toolchain = compiler.Hiprtc(runtimes.locate(None), "gfx1030")
    for name, text in SOURCES.items():
        binary = compiler.build(compiler.Request((compiler.Source(name, text),)), toolchain)
        (hipspec.folder / name).write_bytes(binary.image)
    (hipspec.folder / "data").mkdir()
    np.save(hipspec.folder / "data/in.npy", np.arange(4, dtype=np.float32))
    hipspec.write("files.yaml", CASE)
    return hipspec


def test_they_are_used_and_what_is_wrong_with_them_is_named(hipspec):
    hipspec.write("junk.co", "no code")
    hipspec.write("junk.npy", "no array")
    changes = {"junk": ("scale.co", "junk.co"), "lacking": (": add,", ": sub,"), "array": ("data/in", "junk")}
    names = [hipspec.write(f"{name}.yaml", CASE.replace(*change)) for name, change in changes.items()]
    outcome = hipspec.run_paths("files.yaml", *names)
    assert outcome.named("files.yaml")["status"] == "pass", outcome.output
    assert "junk.co is not a code object" in outcome.named("junk.yaml")["message"]
    assert "have no kernel 'sub'" in outcome.named("lacking.yaml")["message"]
    assert "cannot load junk.npy" in outcome.named("array.yaml")["message"]


def test_they_are_inputs(hipspec):
    [scenario] = load(hipspec.folder / "files.yaml")
    assert {path.name for path in scenario.case.inputs} == {"files.yaml", "scale.co", "add.co", "in.npy"}


def test_a_missing_one_is_found_without_a_runtime(hipspec):
    text = CASE.replace("data/in", "gone").replace("scale.co", "scale.hip").replace("load('add.co')", "load(size)")
    output = hipspec("check", hipspec.write("missing.yaml", text)).output
    assert all(part in output for part in ("no file 'gone.npy'", "all source or all code objects", "name in quotes"))


@pytest.mark.slow
def test_a_shrunk_case_finds_them_from_another_folder(hipspec):
    hipspec.write("wrong.yaml", CASE.replace("11]", "12]"))
    (hipspec.folder / "small").mkdir()
    outcome = hipspec("shrink", "wrong.yaml", "-o", "small/case.yaml", "--no-other-runtimes", *hipspec.target_options)
    assert outcome.code == 0, outcome.output
    assert "load('../data/in.npy')" in (hipspec.folder / "small/case.yaml").read_text().replace("''", "'")


@pytest.mark.parametrize(
    ("lowered", "name", "types"),
    [
        ("plain", "plain", ()),
        ("_ZL5table.static.1f", "table", ()),
        ("_ZN12_GLOBAL__N_14fillEPKij", "fill", ("int const*", "unsigned int")),
        ("_Z1kIfLj2EEv3VecIT_XT0_EEPFviiE", "k<float, 2u>", ("Vec<float, 2u>", "void (*)(int, int)")),
    ],
)
def test_a_mangled_name_gives_the_prototype(lowered, name, types):
    assert prototype(lowered) == (name, types)
