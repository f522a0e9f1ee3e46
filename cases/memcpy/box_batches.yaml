title: A batch of 3D copies between pointers
tags: [memory]
let: {pointer: hipMemcpyOperandTypePointer, in_order: hipMemcpySrcAccessOrderStream, x: "reshape(arange(96), [2, 3, 16])"}
blocks:
  # Names `op`. A layout is the length of a row and the height of a layer, where 0 stands for the size of the copy.
  describe:
    parameters: [dst, dst_layout, src, src_layout, size, order]
    steps:
      - let:
          op:
            src: {type: pointer, op: {ptr: {ptr: src, rowLength: "src_layout[1]", layerHeight: "src_layout[0]"}}}
            dst: {type: pointer, op: {ptr: {ptr: dst, rowLength: "dst_layout[1]", layerHeight: "dst_layout[0]"}}}
            extent: {width: "size[2]", height: "size[1]", depth: "size[0]"}
            srcAccessOrder: order
  describe_whole:
    parameters: [dst, src, order]
    steps:
      - use:
          block: describe
          with: {dst: dst, dst_layout: [3, 16], src: src, src_layout: [3, 16], size: [2, 3, 16], order: order}
  submit:
    parameters: [ops]
    steps:
      - hipMemcpy3DBatchAsync: {numOps: len(ops), opList: ops, failIdx: {out: failed, init: 7}, flags: 0, stream: s}
buffers:
  a: {memory: device, dtype: uint8, count: [2, 3, 16], init: x}
  b: {memory: device, dtype: uint8, count: [2, 3, 16], init: 255}
steps:
  - create_stream: own
  - let: {s: own}
sections:
  - name: with and without rows between the layers
    origin: Unit_hipMemcpy3DBatchAsync_PointerToPointer_MatchesSourceAfterSync
    matrix: {rows: [[3, 3], [4, 5]]}
    let: {y: "reshape(arange(32 * rows[0]), [2, rows[0], 16])"}
    buffers:
      src: {memory: device, dtype: uint8, count: "[2, rows[0], 16]", init: y}
      dst: {memory: device, dtype: uint8, count: "[2, rows[1], 16]", init: 255}
    steps:
      - use:
          block: describe
          with: {dst: dst, dst_layout: "[rows[1], 16]", src: src, src_layout: "[rows[0], 16]", size: [2, 3, 16], order: in_order}
      - use: {block: submit, with: {ops: [op]}}
      - synchronize: s
      - check: dst[:, :3] == y[:, :3]
      - {when: "rows[1] > 3", check: "dst[:, 3:] == 255"}
  - name: with a layout of zeros, which means no gaps
    steps:
      - use: {block: describe, with: {dst: b, dst_layout: [0, 0], src: a, src_layout: [0, 0], size: [2, 3, 16], order: in_order}}
      - use: {block: submit, with: {ops: [op]}}
      - synchronize: s
      - check_buffer: {buffer: b, equals: x}
  - name: between any kinds of memory
    origin: Unit_hipMemcpy3DBatchAsync_AllocationKinds_MatchesSourceAfterSync
    matrix:
      of: &places [{memory: host, registered: false}, {memory: host, registered: true}, {memory: pinned, registered: false},
                   {memory: managed, registered: false}, {memory: device, registered: false}]
      to: *places
    buffers:
      src: {memory: of.memory, dtype: uint8, count: [2, 96], init: "reshape(arange(192), [2, 96])"}
      dst: {memory: to.memory, dtype: uint8, count: [2, 96], init: 255}
    steps:
      - {when: of.registered, hipHostRegister: {hostPtr: src, sizeBytes: 192, flags: hipHostRegisterDefault}}
      - {when: to.registered, hipHostRegister: {hostPtr: dst, sizeBytes: 192, flags: hipHostRegisterDefault}}
      - use: {block: describe_whole, with: {dst: ptr(dst) + 96, src: src, order: in_order}}
      - let: {first: op}
      - use: {block: describe_whole, with: {dst: dst, src: ptr(src) + 96, order: in_order}}
      - use: {block: submit, with: {ops: [first, op]}}
      - synchronize: s
      - check: dst[0] == arange(96) + 96 and dst[1] == arange(96)
  - name: between the work before and after it
    origin: Unit_hipMemcpy3DBatchAsync_Stream_OrdersBatchBetweenPriorAndLaterWork
    matrix: {stream: [nullptr, own]}
    let: {s: stream}
    buffers:
      src: {memory: device, dtype: uint8, count: [2, 96], init: 17}
      dst: {memory: device, dtype: uint8, count: [2, 96], init: 34}
      witness: {memory: device, dtype: uint8, count: [2, 96], init: 51}
    steps:
      - hold_stream: s
      - hipMemcpyAsync: {dst: src, src: a, sizeBytes: 96, kind: hipMemcpyDeviceToDevice, stream: s}
      - hipMemcpyAsync: {dst: ptr(src) + 96, src: b, sizeBytes: 96, kind: hipMemcpyDeviceToDevice, stream: s}
      - use: {block: describe_whole, with: {dst: dst, src: src, order: in_order}}
      - let: {first: op}
      - use: {block: describe_whole, with: {dst: ptr(dst) + 96, src: ptr(src) + 96, order: in_order}}
      - use: {block: submit, with: {ops: [first, op]}}
      - hipMemcpyAsync: {dst: witness, src: dst, sizeBytes: 192, kind: hipMemcpyDeviceToDevice, stream: s}
      - release_stream: s
      - synchronize: s
      - check: witness[0] == arange(96) and witness[1] == 255
  - name: within the host it is done on return
    origin: Unit_hipMemcpy3DBatchAsync_HostToHost_IsVisibleOnReturn
    matrix: {memory: [pinned, host]}
    buffers:
      src: {memory: memory, dtype: uint8, count: [2, 3, 16], init: x}
      dst: {memory: memory, dtype: uint8, count: [2, 3, 16], init: 255}
    steps:
      - use: {block: describe_whole, with: {dst: dst, src: src, order: in_order}}
      - use: {block: submit, with: {ops: [op]}}
      - check_buffer: {buffer: dst, equals: x}
  - name: from pageable memory, at any time or during the call
    origin:
      - Unit_hipMemcpy3DBatchAsync_Any_MatchesSourceAfterSync
      - Unit_hipMemcpy3DBatchAsync_DuringApiCall_IgnoresSourceWritesAfterReturn
    matrix: {access: [hipMemcpySrcAccessOrderAny, hipMemcpySrcAccessOrderDuringApiCall]}
    let: {during: access == hipMemcpySrcAccessOrderDuringApiCall}
    buffers:
      src: {memory: host, dtype: uint8, count: [2, 3, 16], init: x}
    steps:
      - use: {block: describe_whole, with: {dst: b, src: src, order: access}}
      - use: {block: submit, with: {ops: [op]}}
      - {when: during, write_buffer: {buffer: src, value: 0xAB}}
      - synchronize: s
      - check_buffer: {buffer: b, equals: x}
        xfail: {when: during, race: true, last_seen: 7.2, reason: the order of access is ignored}
  - name: from a peer
    origin: Unit_hipMemcpy3DBatchAsync_PeerDeviceCopy_MatchesSourceAfterSync
    skip: {when: device_count < 2, reason: needs two devices}
    matrix: {width: [7, 16]}
    let: {y: "reshape(arange(15 * width), [3, 5, width])"}
    buffers:
      src: {memory: device, dtype: uint8, count: [3, 5, width], init: y, device: 1}
      dst: {memory: device, dtype: uint8, count: [3, 5, width], init: 255}
    steps:
      - hipDeviceEnablePeerAccess: {peerDeviceId: 1, flags: 0}
      - use:
          block: describe
          with: {dst: dst, dst_layout: [5, width], src: src, src_layout: [5, width], size: [3, 5, width], order: in_order}
      - use: {block: submit, with: {ops: [op]}}
      - synchronize: s
      - check_buffer: {buffer: dst, equals: y}
  - name: a fault of the whole batch names no copy
    origin:
      - Unit_hipMemcpy3DBatchAsync_NonZeroFlags_SetsFailIdxToSizeMax
      - Unit_hipMemcpy3DBatchAsync_NullOpList_SetsFailIdxToSizeMax
      - Contract_MemBatchCopy3D_NullOpList_IsRejected
      - Contract_MemBatchCopy3D_NonZeroFlags_IsRejected
    matrix: {flags: [0, 1]}
    steps:
      - use: {block: describe_whole, with: {dst: b, src: a, order: in_order}}
      - hipMemcpy3DBatchAsync:
          {numOps: 1, opList: "[op] if flags else nullptr", failIdx: {out: failed, init: 0}, flags: flags, stream: s}
        expect_error: hipErrorInvalidValue
      - check: failed == SIZE_MAX
        xfail: {last_seen: 7.2, reason: the index is left as it was}
  - name: a bad copy is named
    origin:
      - Unit_hipMemcpy3DBatchAsync_InvalidSrcAccessOrder_ReportsThatOp
      - Unit_hipMemcpy3DBatchAsync_ZeroExtent_IsRejected
      - Unit_hipMemcpy3DBatchAsync_RowLengthShorterThanWidth_IsRejected
      - Unit_hipMemcpy3DBatchAsync_LayerHeightShorterThanHeight_IsRejected
    matrix:
      c:
        - {to: [3, 16], of: [3, 16], size: [2, 3, 16], order: hipMemcpySrcAccessOrderInvalid}
        - {to: [3, 16], of: [3, 16], size: [0, 3, 16], order: hipMemcpySrcAccessOrderStream}
        - {to: [3, 16], of: [3, 16], size: [2, 0, 16], order: hipMemcpySrcAccessOrderStream}
        - {to: [3, 16], of: [3, 16], size: [2, 3, 0], order: hipMemcpySrcAccessOrderStream}
        - {to: [3, 15], of: [3, 16], size: [2, 3, 16], order: hipMemcpySrcAccessOrderStream}
        - {to: [3, 16], of: [3, 15], size: [2, 3, 16], order: hipMemcpySrcAccessOrderStream}
        - {to: [2, 16], of: [3, 16], size: [2, 3, 16], order: hipMemcpySrcAccessOrderStream}
        - {to: [3, 16], of: [2, 16], size: [2, 3, 16], order: hipMemcpySrcAccessOrderStream}
    steps:
      - use: {block: describe_whole, with: {dst: b, src: a, order: in_order}}
      - let: {good: op}
      - use: {block: describe, with: {dst: b, dst_layout: c.to, src: a, src_layout: c.of, size: c.size, order: c.order}}
      - hipMemcpy3DBatchAsync: {numOps: 2, opList: [good, op], failIdx: {out: failed, init: 7}, flags: 0, stream: s}
        expect_error: hipErrorInvalidValue
        xfail:
          when: c.order == hipMemcpySrcAccessOrderInvalid or 0 in c.size
          code: hipSuccess
          last_seen: 7.2
          reason: neither the order of access nor an empty box is checked
      - check: failed == 1
  - name: from memory of which only a part is registered
    origin: Unit_hipMemcpy3DBatchAsync_PartiallyRegisteredHostSource_IsRejected
    buffers:
      src: {memory: host, dtype: uint8, count: 8192, init: 90}
      dst: {memory: device, dtype: uint8, count: 8192}
    steps:
      - hipHostRegister: {hostPtr: src, sizeBytes: 4096, flags: hipHostRegisterDefault}
      - use:
          block: describe
          with: {dst: dst, dst_layout: [1, 8192], src: src, src_layout: [1, 8192], size: [1, 1, 8192], order: in_order}
      - hipMemcpy3DBatchAsync: {numOps: 1, opList: [op], failIdx: {out: failed}, flags: 0, stream: s}
        expect_error: hipErrorInvalidValue
  - name: of no copies
    origin: Contract_MemBatchCopy3D_ZeroOps_IsRejected
    steps:
      - hipMemcpy3DBatchAsync: {numOps: 0, opList: [{}], failIdx: {out: failed}, flags: 0, stream: s}
        expect_error: hipErrorInvalidValue
