title: Another process imports a memory pool by its file descriptor
tags: [multiprocess, memory_pool]
kernels: [common.hip]
let:
  as_file: hipMemHandleTypePosixFileDescriptor
steps:
  - hipMemPoolCreate:
      mem_pool: {out: pool}
      pool_props: {allocType: hipMemAllocationTypePinned, handleTypes: as_file, location: {type: hipMemLocationTypeDevice}}
sections:
  - name: and writes to an allocation of it
    origin: [Unit_hipMemPoolExportToShareableHandle_ChldUseHdl, Unit_hipMemPoolExportToShareableHandle_GrndChldUseHdl]
    steps:
      - hipMemPoolExportToShareableHandle:
          {shared_handle: {out: file, type: int64, init: 0}, mem_pool: pool, handle_type: as_file, flags: 0}
      - create_stream: s
      - hipMallocFromPoolAsync: {dev_ptr: {out: at}, size: 1024, mem_pool: pool, stream: s}
      - synchronize: s
      - view_buffer: {name: data, at: at, memory: device, dtype: int32, count: 256}
      - write_buffer: {buffer: data, value: arange(256)}
      - hipMemPoolExportPointer: {export_data: {out: exported}, dev_ptr: at}
      - use: increment
      - process: {descriptors: file, steps: [use: increment]}  # from a grandchild
      - check_buffer: {buffer: data, equals: arange(256) + 2}
      - hipFreeAsync: {dev_ptr: at, stream: s}
  - name: with the access that it was given
    origin: Unit_hipMemPoolExportToShareableHandle_ChldCheckAccess
    skip: {when: platform == 'nvidia', reason: CUDA's imported pool starts without access}
    let:
      devices: range(device_count)
    steps:
      - repeat:
          for: id
          in: devices
          steps:
            - hipMemPoolSetAccess:
                mem_pool: pool
                desc_list: [{location: {type: hipMemLocationTypeDevice, id: id}, flags: hipMemAccessFlagsProtReadWrite}]
                count: 1
      - hipMemPoolExportToShareableHandle:
          {shared_handle: {out: file, type: int64, init: 0}, mem_pool: pool, handle_type: as_file, flags: 0}
      - process:
          descriptors: file
          steps:
            - hipMemPoolImportFromShareableHandle:
                {mem_pool: {out: imported}, shared_handle: file, handle_type: as_file, flags: 0}
            - repeat:
                for: id
                in: devices
                steps:
                  - hipMemPoolGetAccess:
                      {flags: {out: access}, mem_pool: imported, location: {type: hipMemLocationTypeDevice, id: id}}
                  - check: access == hipMemAccessFlagsProtReadWrite
blocks:
  increment:
    steps:
      - process:
          descriptors: file
          steps:
            - hipMemPoolImportFromShareableHandle:
                {mem_pool: {out: imported}, shared_handle: file, handle_type: as_file, flags: 0}
            - hipMemPoolImportPointer: {dev_ptr: {out: theirs}, mem_pool: imported, export_data: exported}
            - launch: {function: increment<int>, grid: 1, block: 256, args: [theirs, 256]}
            - synchronize: device
