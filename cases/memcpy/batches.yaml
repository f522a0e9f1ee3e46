title: A batch of copies is work in its stream
tags: [memory]
kernels: [common.hip]
let: {n: 1024}
blocks:
  # Copies the first `count` rows of `src` to `dst`, each as a copy of its own.
  copy_rows:
    parameters: [count]
    steps:
      - hipMemcpyBatchAsync:
          dsts: "[ptr(dst) + 4 * n * i for i in range(count)]"
          srcs: "[ptr(src) + 4 * n * i for i in range(count)]"
          sizes: "[4 * n for i in range(count)]"
          count: count
          attrs: nullptr
          attrsIdxs: nullptr
          numAttrs: 0
          failIdx: {out: failed, init: 0}
          stream: s
steps:
  - create_stream: own
sections:
  - name: between any kinds of memory
    origin:
      - Unit_hipMemcpyBatchAsync_H2D_Functional
      - Unit_hipMemcpyBatchAsync_D2H_Functional
      - Unit_hipMemcpyBatchAsync_H2H_Functional
      - Contract_MemBatchCopy_TwoOps_RoundTripBytes
    matrix: {from_memory: [host, pinned, device], to_memory: [host, pinned, device], copies: [1, 8]}
    let: {s: own, x: "random(8 * n, 1, 1000)"}
    buffers:
      src: {memory: from_memory, dtype: int32, count: 8 * n, init: x}
      dst: {memory: to_memory, dtype: int32, count: 8 * n, init: 0}
    steps:
      - use: {block: copy_rows, with: {count: copies}}
      - synchronize: s
      - check_buffer: {buffer: dst, equals: "where(arange(8 * n) < copies * n, x, 0)"}
      - check: failed == SIZE_MAX
  - name: after a kernel, in its stream or through an event
    origin: Unit_hipMemcpyBatchAsync_Stream
    matrix: {s: [nullptr, own], through_event: [false, true]}
    buffers:
      src: {memory: device, dtype: int32, count: 2 * n, init: arange(2 * n)}
      dst: {memory: device, dtype: int32, count: 2 * n}
    steps:
      - create_stream: {name: other, flags: hipStreamNonBlocking}
      - create_event: made
      - let: {producer: other if through_event else s}
      - launch: {function: increment<int>, grid: 8, block: 256, args: [src, 2 * n], stream: producer}
      - {when: through_event, hipEventRecord: {event: made, stream: other}}
      - {when: through_event, hipStreamWaitEvent: {stream: s, event: made, flags: 0}}
      - use: {block: copy_rows, with: {count: 2}}
      - synchronize: s
      - check_buffer: {buffer: dst, equals: arange(2 * n) + 1}
  - name: with bad arguments
    origin: [Unit_hipMemcpyBatchAsync_Negative, Contract_MemBatchCopy_NullDestination_IsRejected]
    matrix: {fault: [dsts, srcs, sizes, count, no_target, no_source, long_target, long_source]}
    buffers: &pair
      a: {memory: device, dtype: uint8, count: n, init: 1}
      b: {memory: device, dtype: uint8, count: n, init: 0}
    steps:
      - let:
          to: "[ptr(b), 0 if fault == 'no_target' else ptr(b) + (4 if fault == 'long_target' else 0)]"
          of: "[ptr(a), 0 if fault == 'no_source' else ptr(a) + (4 if fault == 'long_source' else 0)]"
      - hipMemcpyBatchAsync:
          {dsts: nullptr if fault == 'dsts' else to, srcs: nullptr if fault == 'srcs' else of,
           sizes: "nullptr if fault == 'sizes' else [n, n]", count: 0 if fault == 'count' else 2,
           attrs: nullptr, attrsIdxs: [0], numAttrs: 0, failIdx: {out: failed}, stream: own}
        expect_error: hipErrorInvalidValue
      - {when: "fault not in ['dsts', 'srcs', 'sizes', 'count']", check: failed == 1}
  - name: with a copy of no bytes
    origin: Unit_hipMemcpyBatchAsync_Negative
    matrix: {empty: [0, 1, 2]}
    buffers: *pair
    steps:
      - let: {sizes: "[0 if i == empty else 8 for i in range(3)]", to: "[ptr(b) + 8 * i for i in range(3)]"}
      - hipMemcpyBatchAsync:
          {dsts: to, srcs: [a, a, a], sizes: sizes, count: 3, attrs: nullptr, attrsIdxs: [0], numAttrs: 0,
           failIdx: nullptr, stream: own}
        expect_error: hipErrorInvalidValue
      - hipMemcpyBatchAsync:
          {dsts: to, srcs: [a, a, a], sizes: sizes, count: 3, attrs: nullptr, attrsIdxs: [0], numAttrs: 0,
           failIdx: {out: failed}, stream: own}
        expect_error: hipErrorInvalidValue
      - check: failed == empty
  - name: with attributes
    skip: {when: "hip_version > (7, 2)", reason: only the first releases refuse attributes}
    buffers: *pair
    steps:
      - hipMemcpyBatchAsync:
          {dsts: [b], srcs: [a], sizes: [n], count: 1, attrs: [{srcAccessOrder: hipMemcpySrcAccessOrderStream}],
           attrsIdxs: [0], numAttrs: 1, failIdx: {out: failed}, stream: own}
        expect_error: hipErrorNotSupported
      - synchronize: own
      - check_buffer: {buffer: b, equals: 0}
