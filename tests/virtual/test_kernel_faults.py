"""What the command line says of kernels that go wrong, and of kernels that depend on how waves take turns."""

import re

import pytest

FAULTS = """
title: Faults
source: |
  __global__ void put_byte(char* to, int index) { to[index] = 1; }
  template <class T> __global__ void shift_up(T* out) {
    out[threadIdx.x] = __shfl_up(T(threadIdx.x), 1);
  }
  __global__ void pick(const int* __restrict__ from, int* __restrict__ to) { *to = from[blockIdx.y * 10]; }
  __global__ void count(int* to) {
    atomicAdd(to - threadIdx.z, 1);
  }
  __global__ void misalign(char* to) { atomicAdd((int*)(to + 2), 1); }
  __global__ void stage(int* out) {
    extern __shared__ int cells[];
    cells[threadIdx.x] = 1;
    __syncthreads();
    *out = cells[0];
  }
  __global__ void overrun_stack(int* out, int index) { volatile int items[4] = {}; *out = items[index]; }
  __global__ void insist(int* out) { if (threadIdx.x == 70) __builtin_trap(); *out = 1; }
  __global__ void exotic(int* out) { asm volatile("v_cubeid_f32 %0, 1.0, 2.0, 4.0" : "=v"(*out)); }
  __global__ void matrix(float* out) {
    using Tile __attribute__((ext_vector_type(4))) = float;
    *out = __builtin_amdgcn_mfma_f32_4x4x1f32(*out, *out, Tile{}, 0, 0, 0)[0];
  }
buffers:
  ten: {memory: device, dtype: int32, count: 10}
sections:
  - name: the last byte
    steps:
      - launch: {function: put_byte, grid: 1, block: 1, args: [ten, 39]}
      - check: ten[9] >> 24 == 1
  - name: one byte past the end
    steps:
      - launch: {function: put_byte, grid: 1, block: 1, args: [ten, 40]}
  - name: ten ints for eleven lanes
    steps:
      - launch: {function: shift_up<int>, grid: 1, block: 11, args: [ten]}
  - name: a scalar load
    steps:
      - launch: {function: pick, grid: [1, 2], block: 1, args: [ten, ten]}
  - name: before the start
    steps:
      - launch: {function: count, grid: 1, block: [2, 1, 2], args: [ten]}
  - name: a misaligned atomic
    steps:
      - launch: {function: misalign, grid: 1, block: 1, args: [ten]}
  - name: after a free
    steps:
      - hipFree: {ptr: ten}
      - launch: {function: put_byte, grid: 1, block: 1, args: [ten, 0]}
  - name: outside shared memory
    steps:
      - launch: {function: stage, grid: 1, block: 17, shared_bytes: 64, args: [ten]}
  - name: outside private memory
    steps:
      - launch: {function: overrun_stack, grid: 1, block: 1, args: [ten, 1000]}
  - name: a trap
    steps:
      - launch: {function: insist, grid: 1, block: 128, args: [ten]}
  - name: a missing instruction
    steps:
      - launch: {function: exotic, grid: 1, block: 1, args: [ten]}
  - name: a matrix instruction
    steps:
      - launch: {function: matrix, grid: 1, block: 64, args: [ten]}
"""
TEN = r"of buffer 'ten' \(40 bytes\)"


@pytest.fixture(scope="module")
def faults(make_hipspec):
    return make_hipspec("--arch", "gfx90a").run(FAULTS)


def test_the_last_byte_is_inside(faults):
    assert faults.named("the last byte")["status"] == "pass"


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("one byte past the end", rf"kernel put_byte at case.yaml:3: .* wrote 1 byte at offset 40 {TEN}"),
        ("eleven lanes", rf"shift_up<int> at case.yaml:5: block \(0, 0, 0\), thread \(10, 0, 0\) .* offset 40 {TEN}"),
        ("a scalar load", rf"block \(0, 1, 0\), thread \(0, 0, 0\) read 4 bytes at offset 40 {TEN}"),
        ("before the start", rf"count at case.yaml:9: .* thread \(0, 0, 1\) updated 4 bytes at offset -4 {TEN}"),
        ("a misaligned atomic", "updated 4 bytes at a misaligned address"),
        ("after a free", rf"offset 0 {TEN}, which has been freed"),
        ("outside shared memory", r"case.yaml:14: .* thread \(16, 0, 0\) .* offset 64 of shared memory \(64 bytes\)"),
        ("outside private memory", r"read 4 bytes at offset 40\d\d of the thread's private memory"),
        ("a trap", r"kernel insist .* thread \(70, 0, 0\) trapped"),
    ],
)
def test_a_fault_fails_the_scenario_and_is_named(faults, name, message):
    result = faults.named(name)
    assert result["status"] == "fail"
    assert re.search(message, result["message"]), result["message"]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("a missing instruction", "kernel exotic at case.yaml:20: the virtual GPU lacks the instruction `v_cubeid_f32"),
        ("a matrix instruction", "v_mfma_f32_4x4x1f32 .*matrix instructions are not emulated"),
    ],
)
def test_what_the_interpreter_lacks_is_an_error(faults, name, message):
    result = faults.named(name)
    assert result["status"] == "error"
    assert re.search(message, result["message"]), result["message"]


TURNS = """
title: Turns
source: |
  __global__ void reverse(int* out, bool synchronises) {
    __shared__ volatile int cells[128];
    cells[threadIdx.x] = threadIdx.x;
    if (synchronises) __syncthreads();
    out[threadIdx.x] = cells[127 - threadIdx.x];
  }
  __global__ void wait_for_the_last_block(volatile int* out) {
    if (threadIdx.x != 0) return;
    if (blockIdx.x == gridDim.x - 1) out[0] = 7;
    if (blockIdx.x == 0) { while (out[0] == 0) {} out[1] = out[0]; }
  }
  __global__ void wait_for_the_last_wave(int* out) {
    __shared__ volatile int flag;
    flag = 0;
    __syncthreads();
    if (threadIdx.x < 64) { while (flag == 0) {} out[threadIdx.x] = flag; }
    __builtin_amdgcn_wave_barrier();
    if (threadIdx.x == 127) flag = 9;
  }
buffers:
  out: {memory: device, dtype: int32, count: 128, init: 0}
sections:
  - name: with a barrier
    steps:
      - launch: {function: reverse, grid: 1, block: 128, args: [out, true]}
      - check_buffer: {buffer: out, equals: 127 - arange(128)}
  - name: without a barrier
    steps:
      - launch: {function: reverse, grid: 1, block: 128, args: [out, false]}
      - check_buffer: {buffer: out, equals: 127 - arange(128)}
  - name: a block waits for a much later one
    steps:
      - launch: {function: wait_for_the_last_block, grid: 75, block: 1024, args: [out]}
      - check: out[1] == 7
  - name: a wave waits for a later one
    steps:
      - launch: {function: wait_for_the_last_wave, grid: 1, block: 128, args: [out]}
      - check: out[:64] == 9
"""


def test_seeds_find_a_missing_barrier_and_no_spin_starves_the_others(hipspec):
    outcome = hipspec.run(TURNS, "--repeat", "10")
    assert outcome.statuses == ["pass", "fail", "pass", "pass"], outcome.output


def test_printf_formats_what_each_thread_gives_it(hipspec):
    outcome = hipspec.run("""
        title: Prints, and fails so that its output is shown
        source: |
          __global__ void say() {
            printf("%s %03u %.2f %lld\\n", "thread", threadIdx.x, threadIdx.x / 4.0, -1LL << 40);
          }
        steps:
          - launch: {function: say, grid: 1, block: 70, args: []}
          - hipDeviceSynchronize: {}
          - check: 1 == 2
    """)
    assert "thread 069 17.25 -1099511627776" in outcome.result["output"]
