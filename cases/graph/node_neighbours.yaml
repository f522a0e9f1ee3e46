title: A node lists the nodes directly before it and directly after it
tags: [graph]
kernels: [common.hip]
include: [listing.blocks.yaml]
buffers:
  input: {memory: host, dtype: int32, count: 64, init: "random(64, -999, 999)"}
  output: {memory: host, dtype: int32, count: [3, 64]}
  source: {memory: device, dtype: int32, count: 64}
  rows: {memory: device, dtype: int32, count: [3, 64], init: "reshape(arange(192), [3, 64])"}
blocks:
  run_and_check:
    steps:
      - run_graph: g
      - check_buffer: {buffer: output, equals: "reshape(arange(192) + tile(input * input, 3), [3, 64])"}
steps:
  - create_graph: g
  - add_node: {name: load, memcpy: {dst: source, src: input}}
  - add_node:
      {name: fork, after: [load], kernel: {function: square<int>, grid: 1, block: 64, args: [source, source, 64]}}
  - repeat:
      for: i
      in: arange(3)
      steps:
        - let: {row: ptr(rows) + 256 * i}
        - add_node: {name: "branches[i]", after: [fork],
            kernel: {function: add<int>, grid: 1, block: 64, args: [source, row, row, 64]}}
  - add_node: {name: join, after: branches, memcpy: {dst: output, src: rows}}
sections:
  - name: dependencies
    origin:
      - Unit_hipGraphNodeGetDependencies_Positive_Functional
      - Unit_hipGraphNodeGetDependencies_Functional
      - Contract_GraphTopology_NodeDependencies_ReturnsConfiguredDependency
    matrix: {room: [2, 3, 7]}
    steps:
      - hipGraphNodeGetDependencies: {node: join, pDependencies: nullptr, pNumDependencies: {out: before}}
      - check: before == 3
      - hipGraphNodeGetDependencies:
          {node: join, pDependencies: {out: found, count: room}, pNumDependencies: {out: n, init: room}}
      - use: {block: check_listing, with: {expected: branches}}
      - use: run_and_check
  - name: a root has no dependencies
    origin: [Unit_hipGraphNodeGetDependencies_Positive_Functional, Unit_hipGraphNodeGetDependencies_ParamValidation]
    steps:
      - hipGraphNodeGetDependencies: {node: load, pDependencies: {out: found}, pNumDependencies: {out: n, init: 1}}
      - check: n == 0 and found == nullptr
  - name: dependencies with null arguments
    origin: [Unit_hipGraphNodeGetDependencies_Negative_Parameters, Unit_hipGraphNodeGetDependencies_ParamValidation]
    steps:
      - hipGraphNodeGetDependencies: {node: nullptr, pDependencies: {out: found}, pNumDependencies: {out: n, init: 1}}
        expect_error: hipErrorInvalidValue
      - hipGraphNodeGetDependencies: {node: fork, pDependencies: {out: found}, pNumDependencies: nullptr}
        expect_error: hipErrorInvalidValue
  - name: dependents
    origin:
      - Unit_hipGraphNodeGetDependentNodes_Positive_Functional
      - Unit_hipGraphNodeGetDependentNodes_Functional
      - Contract_GraphTopology_NodeDependents_ReturnsConfiguredDependent
    matrix: {room: [2, 3, 7]}
    steps:
      - hipGraphNodeGetDependentNodes: {node: fork, pDependentNodes: nullptr, pNumDependentNodes: {out: behind}}
      - check: behind == 3
      - hipGraphNodeGetDependentNodes:
          {node: fork, pDependentNodes: {out: found, count: room}, pNumDependentNodes: {out: n, init: room}}
      - use: {block: check_listing, with: {expected: branches}}
      - use: run_and_check
  - name: a leaf has no dependents
    origin: [Unit_hipGraphNodeGetDependentNodes_Positive_Functional, Unit_hipGraphNodeGetDependentNodes_ParamValidation]
    steps:
      - add_node: {name: lonely, empty: {}}
      - repeat:
          for: leaf
          in: [join, lonely]
          steps:
            - hipGraphNodeGetDependentNodes:
                {node: leaf, pDependentNodes: {out: found}, pNumDependentNodes: {out: n, init: 1}}
            - check: n == 0 and found == nullptr
  - name: dependents with null arguments
    origin: [Unit_hipGraphNodeGetDependentNodes_Negative_Parameters, Unit_hipGraphNodeGetDependentNodes_ParamValidation]
    steps:
      - hipGraphNodeGetDependentNodes:
          {node: nullptr, pDependentNodes: {out: found}, pNumDependentNodes: {out: n, init: 1}}
        expect_error: hipErrorInvalidValue
      - hipGraphNodeGetDependentNodes: {node: load, pDependentNodes: {out: found}, pNumDependentNodes: nullptr}
        expect_error: hipErrorInvalidValue
