title: Every thread's printf arrives whole, and returns its length on AMD and its count of arguments on NVIDIA
tags: [printf]
skip: {when: platform == 'amd' and not device.hostNativeAtomicSupported, reason: printf needs atomics shared with the host}
source: |
  #define I (blockIdx.x * blockDim.x + threadIdx.x)
  // The last takes more than one of the packets in which text goes to the host.
  __device__ const char* word(int i) {
    return i % 3 == 0 ? "a" : i % 3 == 1 ? "bcd" : "0123456789012345678901234567890123456789012345678901234567890123456789";
  }
  __global__ void plain(int* results) { results[I] = printf("hi\n"); }
  __global__ void numbers(int* results) { results[I] = printf("%d\n", 57) + printf("%d %d\n", I, 4 * I); }
  __global__ void words(int* results) { results[I] = printf("%d%s%s\n", I, word(I), word(I + 1)); }
  __global__ void branches(int* results) {
    int total = 0;
    if (I % 2) total += printf("%s\n", word(0));
    for (int turn = 0; turn < I % 3; ++turn) total += printf("%d.%d\n", I, turn);
    results[I] = total;
  }
matrix:
  shape: [{grid: 1, block: 4}, {grid: 2, block: 2}]
let: {amd: platform == 'amd'}
buffers:
  results: {memory: device, dtype: int32, count: 4}
blocks:
  print:
    steps:
      - launch: {function: kernel, grid: shape.grid, block: shape.block, args: [results]}
sections:
  - name: the same text
    origin: [Unit_Printf_PrintfBasicTsts, Unit_Host_Printf, Unit_kernel_ChkPrintf]
    matrix: {kernel: [plain]}
    steps:
      - use: print
      - check_output: {lines: [hi, hi, hi, hi]}
      - check_buffer: {buffer: results, equals: 3 if amd else 0}
  - name: numbers
    origin: [Unit_Printf_PrintfBasicTsts, Unit_Printf_PrintfManyWaves]
    matrix: {kernel: [numbers]}
    steps:
      - use: print
      - check_output: {lines: ["57", "57", "57", "57", 0 0, 1 4, 2 8, 3 12]}
      - check_buffer: {buffer: results, equals: "[7, 7, 7, 8] if amd else 3"}
  - name: texts of different lengths
    origin: [Unit_Printf_PrintfBasicTsts, Unit_Printf_PrintfManyWaves]
    matrix: {kernel: [words]}
    steps:
      - use: print
      - check_output:
          lines:
            - 0abcd
            - 1bcd0123456789012345678901234567890123456789012345678901234567890123456789
            - 20123456789012345678901234567890123456789012345678901234567890123456789a
            - 3abcd
      - check_buffer: {buffer: results, equals: "[6, 75, 73, 6] if amd else 3"}
  - name: in branches and loops
    origin: [Unit_Printf_PrintfBasicTsts, Unit_Printf_PrintfManyWaves]
    matrix: {kernel: [branches]}
    steps:
      - use: print
      - check_output: {lines: [a, a, "1.0", "2.0", "2.1"]}
      - check_buffer: {buffer: results, equals: "[0, 6, 8, 2] if amd else [0, 3, 4, 1]"}
  - name: on two devices
    origin: [Unit_Printf_ManyDevicesTest, Unit_kernel_ChkPrintf]
    skip: {when: device_count < 2, reason: it needs two devices}
    matrix: {kernel: [branches]}
    buffers:
      others: {memory: device, dtype: int32, count: 4, device: 1}
    steps:
      - use: print
      - synchronize: device
      - hipSetDevice: {deviceId: 1}
      - launch: {function: branches, grid: shape.grid, block: shape.block, args: [others]}
      - check_output: {lines: [a, a, a, a, "1.0", "1.0", "2.0", "2.0", "2.1", "2.1"]}
