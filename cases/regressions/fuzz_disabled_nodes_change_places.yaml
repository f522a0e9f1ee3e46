title: A launch runs the nodes that are enabled now, whichever were at the last launch
tags: [regression, graph]
kernels: [common.hip]
buffers:
  a: {memory: device, dtype: int32, count: 32, init: 0}
  b: {memory: device, dtype: int32, count: 32, init: 0}
steps:
  - create_graph: g
  - add_node: {name: first, kernel: {function: increment<int>, grid: 1, block: 32, args: [a, 32]}}
  - add_node: {name: second, after: [first], kernel: {function: increment<int>, grid: 1, block: 32, args: [b, 32]}}
  - instantiate: runnable
  - hipGraphNodeSetEnabled: {hGraphExec: runnable, hNode: first, isEnabled: 0}
  - launch_graph: runnable
  - synchronize: device
  - check: all(a == 0) and all(b == 1)
  - hipGraphNodeSetEnabled: {hGraphExec: runnable, hNode: first, isEnabled: 1}
  - hipGraphNodeSetEnabled: {hGraphExec: runnable, hNode: second, isEnabled: 0}
  - launch_graph: runnable
  - synchronize: device
  - check: all(a == 1) and all(b == 1)
    xfail:
      when: platform == 'amd' and hip_version >= (7, 2)
      last_seen: 7.2
      reason: if as many nodes are enabled as at the last launch, that launch's nodes run again
