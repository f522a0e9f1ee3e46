"""The cases that are timed. Those in `by_hand/` make the same calls."""


def small_graphs(scenarios, value=7):
    return f"""
title: A graph of four nodes fills a buffer and copies it twice
matrix: {{turn: arange({scenarios})}}
buffers:
  first: {{memory: device, dtype: int32, count: 256}}
  second: {{memory: device, dtype: int32, count: 256}}
  result: {{memory: host, dtype: int32, count: 256}}
steps:
  - create_graph: g
  - add_node: {{name: start, empty: {{}}}}
  - add_node: {{name: fill, after: start, memset: {{dst: first, value: {value}}}}}
  - add_node: {{name: across, after: fill, memcpy: {{dst: second, src: first}}}}
  - add_node: {{name: out, after: across, memcpy: {{dst: result, src: second}}}}
  - run_graph: g
  - check_buffer: {{buffer: result, equals: {value}}}
"""


def some_failures(scenarios):
    return f"""
title: One scenario in ten fails
matrix: {{turn: arange({scenarios})}}
steps:
  - create_graph: g
  - add_node: {{name: a, empty: {{}}}}
  - check_graph: {{node_count: 1 if turn % 10 else 2}}
"""


def kernel(body, threads, block, launches, init="arange(n)"):
    return f"""
title: Launches a kernel
source: |
  __global__ void work(unsigned* out, const unsigned* in) {{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    {body}
  }}
let: {{n: {threads}}}
buffers:
  given: {{memory: device, dtype: uint32, count: n, init: {init}}}
  made: {{memory: device, dtype: uint32, count: n, init: 0}}
steps:
  - repeat:
      times: {launches}
      steps:
        - launch: {{function: work, grid: n // {block}, block: {block}, args: [made, given]}}
  - synchronize: device
"""


PROGRAM = """
#include <hip/hip_runtime.h>
__global__ void twice(int* data) { data[threadIdx.x] = 2 * threadIdx.x; }
int main() {
  int *data, result[64];
  if (hipMalloc(&data, sizeof result)) return 1;
  twice<<<1, 64>>>(data);
  return hipMemcpy(result, data, sizeof result, hipMemcpyDeviceToHost) || result[63] != 126;
}
"""


def large_checks(checks):
    return f"""
title: Compares 256 MB
buffers:
  data: {{memory: device, dtype: int32, count: 2 ** 26, init: 0}}
  wanted: {{memory: host, dtype: int32, count: 2 ** 26, init: 0}}
steps:
  - repeat: {{times: {checks}, steps: [check_buffer: {{buffer: data, equals: wanted}}]}}
"""


def chain(nodes):
    return f"""
title: A chain of nodes
steps:
  - create_graph: g
  - add_node: {{name: "nodes[0]", empty: {{}}}}
  - repeat:
      for: i
      in: arange(1, {nodes})
      steps:
        - add_node: {{name: "nodes[i]", after: "nodes[i - 1]", empty: {{}}}}
  - check_graph: {{nodes: nodes, edge_count: {nodes - 1}}}
"""


def long_failure(steps):
    """Only four of its steps are needed for it to fail."""
    padding = [f"  - create_event: e{index}" for index in range(steps - 4)]
    cause = [
        "  - create_graph: g",
        "  - add_node: {name: a, empty: {}}",
        "  - add_node: {name: b, after: a, empty: {}}",
        "  - check_graph: {edge_count: 0}",
    ]
    quarter = len(padding) // 4
    lines = [line for index, step in enumerate(cause) for line in [*padding[index * quarter :][:quarter], step]]
    return "title: Fails at its end\nsteps:\n" + "\n".join(lines) + "\n"
