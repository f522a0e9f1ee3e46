"""C's names, lists and narrow floats, in a run."""

import pytest

CASE = """
title: Values
source: |
  #include <hip/hip_bf16.h>
  template <class T> __global__ void add(T* data, T value) { data[threadIdx.x] += value; }
sections:
  - name: limits
    matrix: {most: [INT_MAX, UINT64_MAX], bytes: "[sizeof(float2), sizeof(bfloat16)]"}
    steps:
      - check: most % 2 == 1 and bytes in [8, 2] and sizeof(dim3) == sizeof(int3) == 3 * sizeof(int)
  - name: lists
    buffers:
      data: {memory: device, dtype: int32, count: 3, init: [5, 6, 7]}
    steps:
      - repeat: {for: i, times: 3, steps: [let: {"places[i]": ptr(data) + 4 * i}]}
      - check: places == [ptr(data) + 4 * (x - 5) for x in data]
  - name: bfloat16
    matrix: {T: [bfloat16]}
    buffers:
      data: {memory: device, dtype: T, count: 2, init: [1, 256]}
    steps:
      - launch: {function: add<T>, grid: 1, block: 2, args: [data, bfloat16(0.5)]}
      - check_buffer: {buffer: data, equals: [1.5, 256]}
      - check: view(data[:1], 'uint16') == 0x3fc0
  - name: wrong
    buffers:
      data: {memory: host, dtype: float8_e5m2, count: 2, init: 1}
    steps:
      - check_buffer: {buffer: data, equals: [1, 3.5], atol: 1}
  - name: too large
    buffers:
      data: {memory: host, dtype: float8_e4m3fn, count: 2, init: 500}
    steps:
      - check: data > 0
  - name: itself
    buffers:
      data: {memory: host, dtype: int8, count: 2}
    steps:
      - let: {same: all(data - data == 0)}
      - check: same
"""


def test_values(hipspec):
    outcome = hipspec.run(CASE)
    assert outcome.statuses == ["pass"] * 6 + ["fail", "error", "error"], outcome.output
    assert "500 does not fit float8_e4m3fn" in outcome.named("too large")["message"]
    assert "always equals itself" in outcome.named("itself")["message"]
    assert "bfloat16 has no form in C++" in hipspec("export", "case.yaml::bfloat16[T=bfloat16]").output


def test_source_as_written_gets_no_header(hipspec):
    text = "title: t\nsource: __device__ uint64_t x = N;\nsteps: [create_stream: s]\ncompiler: "
    hipspec.write("usual.yaml", text + "{options: {amd: [-DN=1]}}")
    hipspec.write("exact.yaml", text + "{options: [-DN=1], as_written: true}")
    outcome = hipspec.run_paths("usual.yaml", "exact.yaml")
    assert outcome.named("usual.yaml")["status"] == "pass"
    assert "unknown type name 'uint64_t'" in outcome.named("exact.yaml")["message"]
    assert "-O3 -DN=1 scenario.cpp" in hipspec("export", "usual.yaml").output


def test_a_limit_that_c_lacks_is_no_text(refusals):
    [problem] = refusals("title: t\nmatrix: {n: [SHORT_MAX]}\nsteps: [check: n > 0]")
    assert "did you mean 'SHRT_MAX'" in problem


def test_a_type_stands_only_in_sizeof(refusals):
    assert "nothing before this is named 'int2'" in refusals("title: t\nsteps: [check: sizeof(int2) != int2]")[0]


DECLARED = """
title: Declared
sections:
  - name: known
    steps:
      - call: {function: "hipError_t hipGetDeviceCount(int *devices);", with: {devices: {out: n}}}
      - check: n == device_count
  - name: newer
    steps:
      - call: {function: "const char* hipGetCmdName(unsigned id)", with: {id: 0x11F0, return: {out: name}}}
      - check: name == 'KernelExecution'
      - call: {function: "hiprtcResult hiprtcVersion(int* a, int* b)", with: {a: nullptr, b: nullptr}}
        expect_error: HIPRTC_ERROR_INVALID_INPUT
  - name: absent
    steps:
      - call: {function: hipError_t hipFromTheFuture(void)}
"""


def test_a_case_declares_functions_that_the_catalogue_lacks(hipspec):
    """Stands in for a newer runtime by taking two functions out of the catalogue."""
    forget = "from hipspec.hip import catalogue\n"
    forget += "for name in ('hipGetCmdName', 'hiprtcVersion'): del catalogue.api.entries['functions'][name]\n"
    hipspec.write("older/sitecustomize.py", forget)
    outcome = hipspec.run(DECLARED, env={"PYTHONPATH": str(hipspec.folder / "older")})
    assert outcome.statuses == ["pass", "pass", "skip"], outcome.output
    assert "lacks hipFromTheFuture" in outcome.named("absent")["message"]
    assert "newer than hipspec" in hipspec("coverage", "results.json", env={"PYTHONPATH": "older"}).output


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("function: int system(const char* line)", "takes a prototype"),
        ("function: hipError_t hipNew(hipNew_t* thing)", "no C type 'hipNew_t*'"),
        ("function: hipError_t hipNew(int)", "needs a name"),
        ("function: hipError_t hipNew(int a), with: {b: 1}", "takes a, and `with` gives b"),
        ("function: hipError_t hipInit()", "is known, and takes 1"),
    ],
)
def test_a_wrong_declaration(refusals, step, message):
    assert message in refusals(f"title: t\nsteps: [call: {{{step}}}]")[0]
