title: Each part of the language that has its own C++
source: |
  #include <hip/hip_runtime.h>
  struct Line { int offset; float slope; };
  template <class V> __device__ V constant = 5;
  #define T threadIdx.x
  template <class V> __global__ void fill(V* out, Line line) { out[T] = line.offset + line.slope * T; }
  __global__ void greet(int number) { printf("hello %d\n", number); }
buffers:
  data: {memory: device, dtype: int32, count: 8, init: arange(8) - 3}
  tenths: {memory: pinned, dtype: float32, count: 2, init: [0.1, 0.2]}
  big: {memory: host, dtype: uint64, count: 2, init: 2 ** 64 - 1}
  halves: {memory: device, dtype: float16, count: 2, init: [1.5, -0.25]}
  rows: {memory: pitched, dtype: int16, count: [2, 3], init: "[[1, 2, 3], [4, 5, 9]]"}
steps:
  - check: data // 2 == [-2, -1, -1, 0, 0, 1, 1, 2] and data % 3 == (arange(8) - 3) % 3 and -data[0] == 3
  - check: sum(rows, 0) == [5, 7, 12] and transpose(rows)[2] == [3, 9] and max(rows) == 9 and 5 in rows[1]
  - check: big + 1 == 2 ** 64 and big != -1 and uint8(big) == 255 and view(big, 'int32') == -1
  - check: tenths == [0.1, 0.2] and tenths[0] * 2 == tenths[1] and isclose(sqrt(tenths) ** 2, tenths)
  - check: len(unique(abs(data))) == 5 and where(data > 0, 1, 0) == (arange(8) > 3) and hip_version >= (6, 1)
  - check: mod(data, 3) == (arange(8) - 3) % 3 and int(tenths[1] * -19) == -3 and float(data[0]) / 2 == -1.5
  - check: array_equal(rows[0], [1, 2, 3]) and not array_equal(rows, rows[0]) and not array_equal(data, -data)
  - check: clip(data, -1, 1) == [-1, -1, -1, 0, 1, 1, 1, 1] and sum(logical_xor(data != 0, less(data, 2))) == 4
  - check: ceil_div(data[7], 3) == 2 and square(data[0]) == 9 and (data[0] < 0 or tenths > 5)
  - check_buffer: {buffer: tenths, equals: [0.1, 0.25], atol: "tenths[0]"}
  - check_buffer: {buffer: halves, equals: [1.5, -0.25]}
  - check: all(data[i] == i - 3 for i in range(8)) and [x * 2 for x in data] == 2 * data and data < INT_MAX
  - repeat: {for: i, times: 2, steps: [let: {"ends[i]": "data[7 * i] + sizeof(float2)"}]}
  - check: ends == [5, 12]
  - let: {before: data}
  - launch: {function: fill<int>, grid: 1, block: 8, args: [data, ["int32(10)", "float32(2)"]]}
  - check_buffer: {buffer: data, equals: 2 * before + 16}
  - hipMemcpyFromSymbol:
      {dst: {out: count, type: int}, symbol: symbol('constant<int>'), sizeBytes: 4, offset: 0,
       kind: hipMemcpyDeviceToHost}
  - {check: count == 0, when: count != 5}
  - {launch: {function: greet, grid: 1, block: 1, args: [count]}, when: count == 5}
  - check_output: {lines: [hello 5]}
  - threads: {for: t, times: 2, steps: [create_stream: "s[t]"]}
  - create_callback: {name: note, steps: [check: "status == hipSuccess and peek(userData, 'uint64') > 0"]}
  - hold_stream: s[1]
  - hipStreamAddCallback: {stream: "s[1]", callback: note, userData: big, flags: 0}
  - {hipStreamQuery: {stream: "s[1]"}, expect_error: hipErrorNotReady}
  - check: callbacks == []
  - release_stream: s[1]
  - synchronize: s[1]
  - check: callbacks == [note]
  - begin_capture: s[0]
  - repeat: {times: 3, steps: [memset: {dst: data, value: 1, stream: "s[0]"}]}
  - captured_node: {name: last, stream: "s[0]"}
  - end_capture: {name: g, stream: "s[0]"}
  - check_graph: {kinds: [memset, memset, memset], edge_count: 2}
  - let: {path: scratch_file('g.dot')}
  - hipGraphDebugDotPrint: {graph: g, path: path, flags: 0}
  - check_file: {path: path, contains: digraph}
  - hipGraphGetNodes: {graph: g, nodes: {out: found, count: 3}, numNodes: {out: n, init: 3}}
  - check: isin([last], found) and array(found[:n]) != 0
  - check: last in found[:n] and device.warpSize == 32 and ptr(rows) % 256 == 0
