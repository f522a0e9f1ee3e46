title: hiprtc starts up once, though its first calls come from several threads at a time
origin: Unit_hiprtc_ThreadSafeInit
tags: [rtc]
include: [rtc.blocks.yaml]
# hiprtc reads the options as it starts, so a thread that overtakes that fails to compile.
env: {HIPRTC_COMPILE_OPTIONS_APPEND: -DSTEP=1, AMD_COMGR_CACHE: 0}
skip: {when: platform == 'nvidia', reason: NVRTC does not read this variable}
let:
  source: {text: 'extern "C" __global__ void run(int* count) { *count += STEP; }'}
buffers:
  counts: {memory: device, dtype: int32, count: 4, init: 0}
steps:
  - threads:
      for: turn
      times: 4
      steps:
        - {hiprtcVersion: {major: {out: major}, minor: {out: minor}}, when: turn % 2 == 0}
        - use: {block: build_and_run, with: {source: source, options: [], threads: 1, data: ptr(counts) + 4 * turn}}
  - check_buffer: {buffer: counts, equals: 1}
