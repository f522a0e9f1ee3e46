title: A node that gets new parameters while it is disabled uses them once it is enabled
tags: [regression, graph]
kernels: [common.hip]
matrix: {kind: [kernel, memset, memcpy]}
buffers:
  sevens: {memory: device, dtype: int32, count: 32, init: 7}
  old: {memory: device, dtype: int32, count: 32, init: 0}
  new: {memory: device, dtype: int32, count: 32, init: 0}
steps:
  - create_graph: g
  - add_node: {name: work, kernel: {function: fill<int>, grid: 1, block: 32, args: [old, 7, 32]}}
    when: kind == 'kernel'
  - add_node: {name: work, memset: {dst: old, value: 7}}
    when: kind == 'memset'
  - add_node: {name: work, memcpy: {dst: old, src: sevens}}
    when: kind == 'memcpy'
  - instantiate: runnable
  - hipGraphNodeSetEnabled: {hGraphExec: runnable, hNode: work, isEnabled: 0}
  - set_params: {node: work, exec: runnable, kernel: {function: fill<int>, grid: 1, block: 32, args: [new, 7, 32]}}
    when: kind == 'kernel'
  - set_params: {node: work, exec: runnable, memset: {dst: new, value: 7}}
    when: kind == 'memset'
  - set_params: {node: work, exec: runnable, memcpy: {dst: new, src: sevens}}
    when: kind == 'memcpy'
  - hipGraphNodeSetEnabled: {hGraphExec: runnable, hNode: work, isEnabled: 1}
  - launch_graph: runnable
  - synchronize: device
  - check: all(new == 7) and all(old == 0)
    xfail:
      when: platform == 'amd' and hip_version >= (7, 2) and kind != 'memset'
      last_seen: 7.2
      reason: a node that gets parameters while it is disabled does not run once it is enabled
