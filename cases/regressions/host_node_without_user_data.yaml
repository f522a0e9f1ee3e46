title: An executable graph's host node takes a new function, with or without user data
tags: [regression, graph]
matrix: {data: [0, 8]}
blocks:
  the_new_function_runs:
    steps:
      - launch_graph: runnable
      - synchronize: device
      - check: callbacks == [new]
steps:
  - create_graph: g
  - create_callback: old
  - create_callback: {name: new, steps: [check: userData == data]}
  - add_node: {name: call, host: {function: old}}
  - instantiate: runnable
sections:
  - name: by hipGraphExecNodeSetParams
    steps:
      - hipGraphExecNodeSetParams:
          {graphExec: runnable, node: call, nodeParams: {type: hipGraphNodeTypeHost, host: {fn: new, userData: data}}}
        xfail:
          when: platform == 'amd' and hip_version >= (7, 2) and data == 0
          last_seen: 7.2
          code: hipErrorInvalidValue
          reason: NULL is refused as user data
      - use: the_new_function_runs
  - name: by hipGraphExecHostNodeSetParams
    steps:
      - hipGraphExecHostNodeSetParams: {hGraphExec: runnable, node: call, pNodeParams: {fn: new, userData: data}}
      - use: the_new_function_runs
