title: hiprtc knows HIP's types and functions without a header
tags: [rtc]
include: [rtc.blocks.yaml]
skip: {when: platform == 'nvidia', reason: NVRTC has other things built in}
sections:
  - name: hip_bfloat16
    origin: Unit_hiprtc_test_hip_bfloat16
    buffers:
      data: {memory: device, dtype: float32, count: 2, init: [10, 257.5]}
    let:
      source: {text: 'extern "C" __global__ void run(float* x) { x[threadIdx.x] = float(hip_bfloat16(x[threadIdx.x])); }'}
    steps:
      - use: {block: build_and_run, with: {source: source, options: [], threads: 2, data: data}}
      - check_buffer: {buffer: data, equals: [10, 258]}
  - name: shuffles of halves
    origin: [Unit_hiprtc_half_shuffle, Unit_hiprtc_half_shuffle_sync]
    buffers:
      sums: {memory: device, dtype: float16, count: [6, 32], init: "tile(arange(32), [6, 1])"}
    let:
      source:
        text: |
          template <class T> __global__ void sum(T (*rows)[32]) {
            T v[6];
            for (int row = 0; row < 6; ++row) v[row] = rows[row][threadIdx.x];
            const auto all = __activemask();
            for (unsigned step = 16; step > 0; step /= 2) {
              v[0] += __shfl_up(v[0], step, 32), v[1] += __shfl_up_sync(all, v[1], step, 32);
              v[2] += __shfl_down(v[2], step, 32), v[3] += __shfl_down_sync(all, v[3], step, 32);
              v[4] += __shfl_xor(v[4], step, 32), v[5] += __shfl_xor_sync(all, v[5], step, 32);
            }
            for (int row = 0; row < 6; ++row) rows[row][threadIdx.x] = v[row];
          }
    steps:
      - use: {block: create, with: {source: source}}
      - hiprtcAddNameExpression: {prog: program, name_expression: {text: sum<__half>}}
      - hiprtcCompileProgram: {prog: program, numOptions: 1, options: {text: [-DHIP_ENABLE_WARP_SYNC_BUILTINS]}}
      - hiprtcGetLoweredName: {prog: program, name_expression: {text: sum<__half>}, lowered_name: {out: lowered}}
      - use: load
      - use: {block: run, with: {name: lowered, threads: 32, data: sums}}
      - check: sums[:2, 31] == 496 and sums[2:4, 0] == 496 and sums[4:] == 496
  - name: ptrdiff_t
    origin: [Unit_hipRTC_Ptrdiff_t_Check]
    matrix:
      is_long_long: [0, 1]
    buffers:
      same: {memory: device, dtype: int32, count: 2}
    let:
      source:
        text: |
          extern "C" __global__ void run(int* same) {
            same[0] = __is_same(ptrdiff_t, long);
            same[1] = __is_same(ptrdiff_t, long long);
          }
      option: text('-D__HIPRTC_PTRDIFF_T_IS_LONG_LONG__=', is_long_long)
    steps:
      - use: {block: build_and_run, with: {source: source, options: [option], threads: 1, data: same}}
      - check_buffer: {buffer: same, equals: [1 - is_long_long, is_long_long]}
  # HIP 7 took these out of the global namespace on purpose, since they clashed with the C library's.
  - name: the fixed-width integers
    steps:
      - use: {block: create, with: {source: {text: __device__ uint64_t wide;}}}
      - {hiprtcCompileProgram: {prog: program, numOptions: 0, options: nullptr}, when: "hip_version < (7, 0)"}
      - hiprtcCompileProgram: {prog: program, numOptions: 0, options: nullptr}
        when: hip_version >= (7, 0)
        expect_error: HIPRTC_ERROR_COMPILATION
      - use: read_log
      - check: ('uint64_t' in log) == (hip_version >= (7, 0))
