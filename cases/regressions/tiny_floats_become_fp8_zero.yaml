title: A float far below the smallest fp8 value converts to zero
origin: https://github.com/ROCm/rocm-systems/issues/10591
tags: [regression, device]
let: {arch: "device.gcnArchName if platform == 'amd' else platform"}
skip: {when: "'gfx94' in arch", reason: its device code has only the FNUZ formats}
source: |
  #include <hip/hip_fp8.h>

  __global__ void narrow(const float* wide, unsigned char* bits) {
    bits[threadIdx.x] = __hip_fp8_e5m2(wide[threadIdx.x]).__x;
  }
buffers:
  tiny: {memory: device, dtype: float32, count: 16, init: 1.5 * exp2(arange(16) - 88.0)}
  bits: {memory: device, dtype: uint8, count: 16}
steps:
  - launch: {function: narrow, grid: 1, block: 16, args: [tiny, bits]}
  - check_buffer: {buffer: bits, equals: 0}
    xfail:
      when: platform == 'amd' and 'gfx12' not in arch and 'gfx95' not in arch
      last_seen: 7.2
      reason: where the conversion is done in software, some of them become other values than zero
