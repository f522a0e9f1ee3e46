title: A pool and its memory can be exported, and imported again by the same process
tags: [memory]
kernels: [common.hip]
include: [pool.blocks.yaml]
skip: {when: not device.memoryPoolsSupported, reason: the device has no memory pools}
let: {file: hipMemHandleTypePosixFileDescriptor}
steps:
  - hipMemPoolCreate:
      mem_pool: {out: shared}
      pool_props: {allocType: hipMemAllocationTypePinned, handleTypes: file, location: {type: hipMemLocationTypeDevice}}
  - hipMallocFromPoolAsync: {dev_ptr: {out: p}, size: 4096, mem_pool: shared, stream: nullptr}
  - synchronize: nullptr
  - hipMemPoolExportToShareableHandle:
      {shared_handle: {out: handle, type: uint64_t, init: 0}, mem_pool: shared, handle_type: file, flags: 0}
  - hipMemPoolExportPointer: {export_data: {out: exported}, dev_ptr: p}
sections:
  - name: a kernel works on the imported memory
    origin:
      - Unit_hipMemPoolExportToShareableHandle_SameProc
      - Contract_MemPoolShareableHandle_ExportImportPointer_RoundTrips
      - Contract_MemPoolShareableHandle_ExportImportHandle_RoundTrips
    steps:
      - view_buffer: {name: original, at: p, memory: device, dtype: int32, count: 64}
      - write_buffer: {buffer: original, value: arange(64)}
      - hipMemPoolImportFromShareableHandle: {mem_pool: {out: imported}, shared_handle: handle, handle_type: file, flags: 0}
      - hipMemPoolImportPointer: {dev_ptr: {out: q}, mem_pool: imported, export_data: exported}
      - launch: {function: square<int>, grid: 1, block: 64, args: [q, q, 64]}
      - view_buffer: {name: again, at: q, memory: device, dtype: int32, count: 64}
      - check: handle > 0 and again == arange(64) ** 2 and original == arange(64) ** 2
  - name: exporting with bad arguments
    origin:
      - Unit_hipMemPoolExportToShareableHandle_Negative
      - Unit_hipMemPoolExportPointer_Negative
      - Contract_MemPoolShareableHandle_NullArgs_IsRejected
    steps:
      - use: {block: create_pool, with: {d: 0}}
      - hipMemPoolExportToShareableHandle: {shared_handle: nullptr, mem_pool: shared, handle_type: file, flags: 0}
        expect_error: hipErrorInvalidValue
      - repeat:
          for: bad
          in: [{pool: nullptr, type: file}, {pool: shared, type: hipMemHandleTypeNone}, {pool: pool, type: file}]
          steps:
            - hipMemPoolExportToShareableHandle:
                {shared_handle: {out: none, type: uint64_t}, mem_pool: bad.pool, handle_type: bad.type, flags: 0}
              expect_error: hipErrorInvalidValue
      - {hipMemPoolExportPointer: {export_data: nullptr, dev_ptr: p}, expect_error: hipErrorInvalidValue}
      - {hipMemPoolExportPointer: {export_data: {out: nothing}, dev_ptr: nullptr}, expect_error: hipErrorInvalidValue}
  - name: importing with bad arguments
    origin: [Unit_hipMemPoolImportFromShareableHandle_Negative, Unit_hipMemPoolImportPointer_Negative]
    steps:
      - hipMemPoolImportFromShareableHandle: {mem_pool: nullptr, shared_handle: handle, handle_type: file, flags: 0}
        expect_error: hipErrorInvalidValue
      - hipMemPoolImportFromShareableHandle: {mem_pool: {out: none}, shared_handle: nullptr, handle_type: file, flags: 0}
        expect_error: hipErrorInvalidValue
      - hipMemPoolImportFromShareableHandle:
          {mem_pool: {out: none}, shared_handle: handle, handle_type: hipMemHandleTypeNone, flags: 0}
        expect_error: hipErrorInvalidValue
      - hipMemPoolImportFromShareableHandle: {mem_pool: {out: imported}, shared_handle: handle, handle_type: file, flags: 0}
      - hipMemPoolImportPointer: {dev_ptr: nullptr, mem_pool: imported, export_data: exported}
        expect_error: hipErrorInvalidValue
      - hipMemPoolImportPointer: {dev_ptr: {out: q}, mem_pool: nullptr, export_data: exported}
        expect_error: hipErrorInvalidValue
      - hipMemPoolImportPointer: {dev_ptr: {out: q}, mem_pool: imported, export_data: nullptr}
        expect_error: hipErrorInvalidValue
