title: A graph, its clones, its parents and its executables each keep a user object alive
tags: [graph]
kernels: [common.hip]
include: [sum.blocks.yaml, user_object.blocks.yaml]
buffers:
  a: {memory: host, dtype: int32, count: 200, init: "random(200, -999, 999)"}
  b: {memory: host, dtype: int32, count: 200, init: arange(200) * 7}
  total: {memory: host, dtype: int32, count: 200}
  a_dev: {memory: device, dtype: int32, count: 200}
  b_dev: {memory: device, dtype: int32, count: 200}
  total_dev: {memory: device, dtype: int32, count: 200}
steps:
  - use: build_sum
  - use: {block: create_object, with: {references: 2, payload: ptr(a)}}
sections:
  - name: moved references are the graph's to release
    steps:
      - hipGraphRetainUserObject: {graph: g, object: object, count: 2, flags: hipGraphUserObjectMove}
      - hipGraphReleaseUserObject: {graph: g, object: object, count: 1}
      - use: check_alive
      - hipGraphReleaseUserObject: {graph: g, object: object, count: 1}
      - use: check_destroyed
  - name: new references go with the graph
    origin: Unit_hipGraphRetainUserObject_Negative
    steps:
      - hipGraphRetainUserObject: {graph: g, object: object, count: 1, flags: 0}
      - hipUserObjectRelease: {object: object, count: 2}
      - use: check_alive
      - destroy: g
      - use: check_destroyed
  - name: an executable holds its own reference
    origin: Unit_hipGraphRetainUserObject_Functional_2
    steps:
      - hipUserObjectRetain: {object: object, count: 3}
      - hipGraphRetainUserObject: {graph: g, object: object, count: 3, flags: hipGraphUserObjectMove}
      - instantiate: exec
      - hipUserObjectRelease: {object: object, count: 2}
      - hipGraphReleaseUserObject: {graph: g, object: object, count: 3}
      - use: {block: launch_sum, with: {executable: exec, queue: nullptr}}
      - use: check_alive
      - destroy: exec
      - use: check_destroyed
  - name: a clone holds its own reference
    steps:
      - hipGraphRetainUserObject: {graph: g, object: object, count: 2, flags: hipGraphUserObjectMove}
      - clone_graph: clone
      - destroy: g
      - use: check_alive
      - destroy: clone
      - use: check_destroyed
  - name: a parent holds its own reference
    steps:
      - hipGraphRetainUserObject: {graph: g, object: object, count: 2, flags: hipGraphUserObjectMove}
      - create_graph: parent
      - add_node: {name: embedded, graph: parent, child: {graph: g}}
      - destroy: g
      - use: check_alive
      - destroy: parent
      - use: check_destroyed
  - name: bad arguments
    origin: [Unit_hipGraphRetainUserObject_Negative, Unit_hipGraphReleaseUserObject_Negative]
    matrix: {bad_count: [0, 2**31]}
    steps:
      - hipGraphRetainUserObject: {graph: nullptr, object: object, count: 1, flags: hipGraphUserObjectMove}
        expect_error: hipErrorInvalidValue
      - hipGraphRetainUserObject: {graph: g, object: nullptr, count: 1, flags: hipGraphUserObjectMove}
        expect_error: hipErrorInvalidValue
      - hipGraphRetainUserObject: {graph: g, object: object, count: bad_count, flags: hipGraphUserObjectMove}
        expect_error: hipErrorInvalidValue
      - hipGraphRetainUserObject: {graph: g, object: object, count: 1, flags: 0x7fffffff}
        expect_error: hipErrorInvalidValue
      - hipGraphRetainUserObject: {graph: g, object: object, count: 2, flags: hipGraphUserObjectMove}
      - hipGraphReleaseUserObject: {graph: nullptr, object: object, count: 1}
        expect_error: hipErrorInvalidValue
      - hipGraphReleaseUserObject: {graph: g, object: nullptr, count: 1}
        expect_error: hipErrorInvalidValue
      - hipGraphReleaseUserObject: {graph: g, object: object, count: bad_count}
        expect_error: hipErrorInvalidValue
      - use: check_alive
      - destroy: g
      - use: check_destroyed
