title: hipMemcpyPeer waits for earlier work on the source device
origin: https://github.com/ROCm/rocm-systems/pull/10229
tags: [regression, memory]
skip: {when: device_count < 2, reason: needs two devices}
source: |
  __global__ void slow_writer(int* out) {
    for (volatile int turn = 0; turn < 2000; turn = turn + 1) {}  // time for a copy that did not wait
    out[threadIdx.x] = 3 * threadIdx.x;
  }
buffers:
  near: {memory: device, dtype: int32, count: 32}
  far: {memory: device, dtype: int32, count: 32, device: 1}
steps:
  - launch: {function: slow_writer, grid: 1, block: 32, args: [near]}
  - hipSetDevice: {deviceId: 1}
  - hipMemcpyPeer: {dst: far, dstDeviceId: 1, src: near, srcDeviceId: 0, sizeBytes: sizeof(near)}
  - synchronize: device
  - check_buffer: {buffer: far, equals: 3 * arange(32)}
    xfail: {when: platform == 'amd', last_seen: 7.2, reason: the copy overtakes the kernel}
