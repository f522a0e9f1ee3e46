"""Misused textures, the gaps of the texture unit, and the limits of the short ops. The suite has what works."""

import re

import pytest

MISUSE = """
title: Misuse
source: |
  __global__ void sample(float* out, hipTextureObject_t texture) { *out = tex2D<float>(texture, 1, 1); }
  __global__ void fetch(float* out, hipTextureObject_t texture, int at) { *out = tex1Dfetch<float>(texture, at); }
  __global__ void cube(float* out, hipTextureObject_t texture) { *out = texCubemap<float>(texture, *out, 1, 1); }
buffers:
  rows: {memory: pitched, dtype: float32, count: [4, 4], init: 5}
  integers: {memory: pitched, dtype: int32, count: [4, 4], init: 5}
  zeros: {memory: device, dtype: uint32, count: 64, init: 0}
  out: {memory: device, dtype: float32, count: 1, init: 2}
steps:
  - create_array: {name: picture, from: rows, flags: hipArraySurfaceLoadStore}
  - create_texture: {name: texture, over: rows}
sections:
  - name: a control
    steps:
      - launch: {function: sample, grid: 1, block: 1, args: [out, texture]}
      - check: out[0] == 5
  - name: the claim that it is refused
    steps:
      - {create_texture: {name: other, over: picture}, expect_error: any}
  - name: no texture
    steps:
      - launch: {function: sample, grid: 1, block: 1, args: [out, zeros]}
  - name: a fetch from rows
    steps:
      - launch: {function: fetch, grid: 1, block: 1, args: [out, texture, 1]}
  - name: a surface
    steps:
      - create_surface: {name: surface, over: picture}
      - launch: {function: sample, grid: 1, block: 1, args: [out, surface]}
  - name: past the end
    steps:
      - create_texture: {name: other, over: zeros}
      - launch: {function: fetch, grid: 1, block: 1, args: [out, other, 65]}
  - name: filtered integers
    steps:
      - create_texture: {name: other, over: integers, filter: hipFilterModeLinear}
      - launch: {function: sample, grid: 1, block: 1, args: [out, other]}
  - name: a direction
    steps:
      - launch: {function: cube, grid: 1, block: 1, args: [out, texture]}
  - name: three channels
    steps:
      - {create_array: {name: other, like: rows, channels: 3}, expect_error: any}
  - name: doubles
    buffers:
      wide: {memory: host, dtype: float64, count: 4}
    steps:
      - {create_array: {name: other, like: wide}, expect_error: any}
  - name: a torn texel
    steps:
      - {create_texture: {name: other, over: out, channels: 2}, expect_error: any}
  - name: two buffers
    steps:
      - copy_array: {dst: rows, src: integers}
"""


@pytest.fixture(scope="module")
def misuse(make_hipspec):
    return make_hipspec().run(MISUSE)


@pytest.mark.parametrize(
    ("name", "status", "message"),
    [
        ("a control", "pass", ""),
        ("the claim that it is refused", "fail", "returned hipSuccess"),
        ("no texture", "fail", r"thread \(0, 0, 0\) used something that is not a texture or surface over an array"),
        ("a fetch from rows", "fail", "not a texture or surface over linear memory"),
        ("a surface", "fail", "has no sampler"),
        ("past the end", "fail", r"read 4 bytes at offset 260 of .*zeros"),
        ("filtered integers", "error", "lacks the linear filtering of integers"),
        ("a direction", "error", "lacks the instruction `v_cube"),
        ("three channels", "error", "1, 2 or 4 channels, not 3"),
        ("doubles", "error", "no texel has channels of float64"),
        ("a torn texel", "error", "make no texels of 2"),
        ("two buffers", "error", "the other an array"),
    ],
)
def test_misuse_and_gaps_are_named(misuse, name, status, message):
    result = misuse.named(name)
    assert result["status"] == status
    assert re.search(message, result["message"]), result["message"]
