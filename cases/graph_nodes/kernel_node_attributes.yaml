title: A kernel node keeps valid attributes, and copies them to other nodes
tags: [graph_nodes]
include: [pipeline.blocks.yaml]
kernels: [common.hip]
let: {n: 100}
buffers:
  host_a: {memory: host, dtype: int32, count: n, init: "random(n, -999, 999)"}
  host_b: {memory: host, dtype: int32, count: n, init: arange(n) + 1}
  result: {memory: host, dtype: int32, count: n}
  a: {memory: device, dtype: int32, count: n}
  b: {memory: device, dtype: int32, count: n}
  c: {memory: device, dtype: int32, count: n}
blocks:
  set_window:
    parameters: [node, hit, miss, ratio]
    steps:
      - hipGraphKernelNodeSetAttribute: {hNode: node, attr: window_id, value: {accessPolicyWindow:
          {base_ptr: a, num_bytes: window_bytes, hitRatio: ratio, hitProp: hit, missProp: miss}}}
  check_window:
    parameters: [node, hit, miss, ratio]
    steps:
      - hipGraphKernelNodeGetAttribute: {hNode: node, attr: window_id, value: {out: got}}
      - let: {window: got.accessPolicyWindow}
      - check: window.base_ptr == ptr(a) and window.num_bytes == window_bytes and window.hitRatio == ratio
      - check: window.hitProp == hit and window.missProp == miss
steps:
  - let:
      window_id: hipKernelNodeAttributeAccessPolicyWindow
      window_bytes: minimum(4 * n, device.accessPolicyMaxWindowSize)
      persisting: hipAccessPropertyPersisting
      streaming: hipAccessPropertyStreaming
  - create_graph: g
  - use: {block: add_sum, with: {graph: g}}
sections:
  - name: an access policy window
    origin: Unit_hipGraphKernelNodeSetAttribute_Positive_AccessPolicyWindow
    matrix:
      hit: [hipAccessPropertyNormal, hipAccessPropertyStreaming, hipAccessPropertyPersisting]
      miss: [hipAccessPropertyNormal, hipAccessPropertyStreaming]
    steps:
      - use: {block: set_window, with: {node: compute, hit: hit, miss: miss, ratio: 0.75}}
      - use: {block: check_window, with: {node: compute, hit: hit, miss: miss, ratio: 0.75}}
      - run_graph: g
      - check_buffer: {buffer: result, equals: host_a + host_b}
  - name: the ends of the hit ratio's range, in an empty window
    matrix: {ratio: [0, 1]}
    steps:
      - hipGraphKernelNodeSetAttribute: {hNode: compute, attr: window_id,
          value: {accessPolicyWindow: {hitRatio: ratio, hitProp: persisting}}}
      - hipGraphKernelNodeGetAttribute: {hNode: compute, attr: window_id, value: {out: got}}
      - check: got.accessPolicyWindow.hitRatio == ratio and got.accessPolicyWindow.num_bytes == 0
  - name: the cooperative flag
    origin: Unit_hipGraphKernelNodeSetAttribute_Positive_Cooperative
    matrix: {flag: [0, 1, 2]}
    steps:
      - hipGraphKernelNodeSetAttribute: {hNode: compute, attr: hipKernelNodeAttributeCooperative,
          value: {cooperative: flag}}
      - hipGraphKernelNodeGetAttribute: {hNode: compute, attr: hipKernelNodeAttributeCooperative, value: {out: got}}
      - check: got.cooperative == flag
  - name: the priority
    steps:
      - hipDeviceGetStreamPriorityRange: {leastPriority: {out: least}, greatestPriority: {out: greatest}}
      - hipGraphKernelNodeSetAttribute: {hNode: compute, attr: hipKernelNodeAttributePriority,
          value: {priority: greatest}}
        xfail:
          when: platform == 'amd'
          last_seen: 7.2
          code: hipErrorInvalidValue
          reason: the range check is inverted, so every priority is refused
      - hipGraphKernelNodeGetAttribute: {hNode: compute, attr: hipKernelNodeAttributePriority, value: {out: got}}
      - check: got.priority == greatest
  - name: two attributes at once
    steps:
      - use: {block: set_window, with: {node: compute, hit: persisting, miss: streaming, ratio: 0.5}}
      - hipGraphKernelNodeSetAttribute: {hNode: compute, attr: hipKernelNodeAttributeCooperative,
          value: {cooperative: 1}}
      - use: {block: check_window, with: {node: compute, hit: persisting, miss: streaming, ratio: 0.5}}
        xfail:
          when: platform == 'amd'
          last_seen: 7.2
          code: hipErrorInvalidValue
          reason: a node keeps only the attribute that was set last, and refuses to read any other
  - name: copying to a node of the same graph, another, a clone or a child
    origin: Unit_hipGraphKernelNodeCopyAttributes_Functional
    matrix: {where: [same, another, clone, child]}
    steps:
      - {create_graph: home, when: "where in ('another', 'child')"}
      - {clone_graph: {name: home, graph: g}, when: "where == 'clone'"}
      - add_node: {name: twin, graph: "g if where == 'same' else home",
          kernel: {function: add<int>, grid: 1, block: 32, args: [a, b, c, 0]}}
      - {add_node: {name: nested, graph: g, child: {graph: home}}, when: "where == 'child'"}
      - use: {block: set_window, with: {node: compute, hit: persisting, miss: streaming, ratio: 0.5}}
      - hipGraphKernelNodeCopyAttributes: {hSrc: compute, hDst: twin}
      - use: {block: check_window, with: {node: twin, hit: persisting, miss: streaming, ratio: 0.5}}
      - use: {block: set_window, with: {node: twin, hit: streaming, miss: streaming, ratio: 0.25}}
      - hipGraphKernelNodeCopyAttributes: {hSrc: twin, hDst: compute}
      - use: {block: check_window, with: {node: compute, hit: streaming, miss: streaming, ratio: 0.25}}
      - run_graph: g
      - check_buffer: {buffer: result, equals: host_a + host_b}
  - name: copying from or to no node
    origin: Unit_hipGraphKernelNodeCopyAttributes_Attribute_Negative
    steps:
      - {hipGraphKernelNodeCopyAttributes: {hSrc: nullptr, hDst: compute}, expect_error: hipErrorInvalidValue}
      - {hipGraphKernelNodeCopyAttributes: {hSrc: compute, hDst: nullptr}, expect_error: hipErrorInvalidValue}
  - name: no value
    origin:
      - Unit_hipGraphKernelNodeGetAttribute_Negative_Parameters
      - Unit_hipGraphKernelNodeSetAttribute_Negative_Parameters
    skip: {when: "platform == 'nvidia'", reason: CUDA does not check this pointer}
    steps:
      - hipGraphKernelNodeGetAttribute: {hNode: compute, attr: window_id, value: nullptr}
        expect_error: hipErrorInvalidValue
      - hipGraphKernelNodeSetAttribute: {hNode: compute, attr: window_id, value: nullptr}
        expect_error: hipErrorInvalidValue
  - name: a bad node or an unknown attribute
    origin:
      - Unit_hipGraphKernelNodeGetAttribute_Negative_Parameters
      - Unit_hipGraphKernelNodeSetAttribute_Negative_Parameters
    matrix:
      bad:
        - {node: nullptr, id: window_id}
        - {node: download, id: window_id}
        - {node: compute, id: -1}
        - {node: compute, id: 0x7fffffff}
    steps:
      - hipGraphKernelNodeGetAttribute: {hNode: bad.node, attr: bad.id, value: {out: got}}
        expect_error: hipErrorInvalidValue
      - hipGraphKernelNodeSetAttribute: {hNode: bad.node, attr: bad.id, value: {cooperative: 0}}
        expect_error: hipErrorInvalidValue
  - name: an impossible window
    origin: Unit_hipGraphKernelNodeSetAttribute_Negative_Parameters
    matrix:
      bad:
        - {bytes: device.accessPolicyMaxWindowSize + 1, ratio: 0.5, miss: streaming}
        - {bytes: window_bytes, ratio: -0.5, miss: streaming}
        - {bytes: window_bytes, ratio: 1.125, miss: streaming}
        - {bytes: window_bytes, ratio: 0.5, miss: persisting}
    steps:
      - hipGraphKernelNodeSetAttribute: {hNode: compute, attr: window_id, value: {accessPolicyWindow:
          {base_ptr: a, num_bytes: bad.bytes, hitRatio: bad.ratio, hitProp: persisting, missProp: bad.miss}}}
        expect_error: hipErrorInvalidValue
