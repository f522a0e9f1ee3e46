"""Two GPUs of different architectures in one machine."""

from pathlib import Path

import pytest

WIDTH = """
title: Each device runs the code that was built for it
source: |
  #ifdef __gfx90a__
  __device__ int width = 64;
  #else
  __device__ int width = 32;
  #endif
  extern "C" __global__ void report(int* out) { *out = width; }
buffers:
  out: {memory: pinned, dtype: int32, count: 1}
matrix: {ordinal: [0, 1]}
blocks:
  launch_from_module:
    steps:
      - hipModuleGetFunction: {function: {out: f}, module: m, kname: {text: report}}
      - hipModuleLaunchKernel:
          {f: f, gridDimX: 1, gridDimY: 1, gridDimZ: 1, blockDimX: 1, blockDimY: 1, blockDimZ: 1, sharedMemBytes: 0,
           stream: nullptr, kernelParams: nullptr, extra: "kernel_extra('report', out)"}
      - hipDeviceSynchronize: {}
      - check: out[0] == 32 + 32 * ordinal
      - hipModuleUnload: {module: m}
steps:
  - hipSetDevice: {deviceId: ordinal}
sections:
  - name: registered
    steps:
      - launch: {function: report, grid: 1, block: 1, args: [out]}
      - hipDeviceSynchronize: {}
      - check: out[0] == 32 + 32 * ordinal
  - name: from memory
    steps: [hipModuleLoadData: {module: {out: m}, image: code_object()}, use: launch_from_module]
  - name: from a file
    steps: [hipModuleLoad: {module: {out: m}, fname: code_object_file()}, use: launch_from_module]
"""
TWO_TYPES = """
title: Two types
source: |
  #ifdef __gfx90a__
  __global__ void put(long) {}
  #else
  __global__ void put(int) {}
  #endif
steps:
  - launch: {function: put, grid: 1, block: 1, args: [1]}
"""


@pytest.mark.parametrize("rocm", ["7.2.4", "6.4.3"])
def test_kernels_are_built_for_each_architecture(hipspec, rocm):
    cases = hipspec.write("a.yaml", WIDTH), hipspec.write("b.yaml", TWO_TYPES)
    mock = {"PYTHONPATH": str(Path(__file__).with_name("unlike_gpus"))}
    outcome = hipspec.run_paths(*cases, "--rocm", rocm, env=mock)
    assert outcome.statuses == ["pass"] * 6 + ["error"], outcome.output
    assert "'put' has one type on gfx1030 and another on gfx90a" in outcome.named("b.yaml")["message"]
