title: hipGetProcAddress and hipGetDriverEntryPoint find the runtime's functions by name
tags: [devices]
skip: {when: "platform == 'nvidia'", reason: CUDA's driver has other names and versions}
sections:
  - name: two functions
    steps:
      - hipGetProcAddress:
          {symbol: {text: hipMalloc}, pfn: {out: first}, hipVersion: 600, flags: 0, symbolStatus: {out: status}}
      - hipGetProcAddress:
          {symbol: {text: hipFree}, pfn: {out: second}, hipVersion: 600, flags: 0, symbolStatus: nullptr}
      - check: status == HIP_GET_PROC_ADDRESS_SUCCESS and nullptr not in [first, second] and first != second
  - name: an unknown name
    origin: Contract_Extension_GetProcAddress_UnknownSymbol_ReportsNotFound
    steps:
      - hipGetProcAddress:
          {symbol: {text: hipNoSuchThing}, pfn: {out: found}, hipVersion: 600, flags: 0, symbolStatus: {out: status}}
        expect_error: hipErrorInvalidValue
      - check: status == HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND
  - name: no name, or nowhere to put the address
    origin: Contract_Extension_GetProcAddress_NullArgs_AreRejected
    steps:
      - hipGetProcAddress: {symbol: {text: hipFree}, pfn: nullptr, hipVersion: 600, flags: 0, symbolStatus: nullptr}
        expect_error: hipErrorInvalidValue
      - hipGetProcAddress: {symbol: nullptr, pfn: {out: found}, hipVersion: 600, flags: 0, symbolStatus: nullptr}
        expect_error: hipErrorInvalidValue
        xfail: {when: platform == 'amd', last_seen: 7.2, status: crash, reason: it makes a std::string of the pointer}
  - name: an entry point is the function for the default stream that is asked for
    matrix:
      search:
        - {flags: hipEnableDefault, plain: "'hipMemcpy'", per_thread: "'hipMemcpy_spt'"}
        - {flags: hipEnableLegacyStream, plain: "'hipMemcpy'", per_thread: "'hipMemcpy'"}
        - {flags: hipEnablePerThreadDefaultStream, plain: "'hipMemcpy_spt'", per_thread: "'hipMemcpy_spt'"}
    steps:
      - hipGetDriverEntryPoint:
          {symbol: {text: hipMemcpy}, funcPtr: {out: found}, flags: search.flags, driverStatus: {out: status}}
      - hipGetProcAddress: {symbol: search.plain, pfn: {out: wanted}, hipVersion: 700, flags: 0, symbolStatus: nullptr}
      - check: status == hipDriverEntryPointSuccess and found != nullptr and found == wanted
      - hipGetDriverEntryPoint_spt: {symbol: {text: hipMemcpy}, funcPtr: {out: found}, flags: search.flags, status: {out: status}}
      - hipGetProcAddress: {symbol: search.per_thread, pfn: {out: wanted}, hipVersion: 700, flags: 0, symbolStatus: nullptr}
      - check: status == hipDriverEntryPointSuccess and found == wanted
  - name: an entry point with an unknown name
    origin: Contract_DriverEntryPoint_UnknownSymbol_ReportsNotFound
    steps:
      - hipGetDriverEntryPoint: {symbol: {text: hipNoSuchThing}, funcPtr: {out: found}, flags: 0, driverStatus: {out: status}}
        expect_error: hipErrorInvalidValue
      - check: status == hipDriverEntryPointSymbolNotFound
  - name: an entry point with bad arguments
    origin:
      - Unit_hipGetDriverEntryPoint_Negative
      - Unit_hipGetDriverEntryPoint_spt_Negative
      - Contract_DriverEntryPoint_EmptySymbol_IsRejected
      - Contract_DriverEntryPoint_NullFuncPtr_IsRejected
      - Contract_DriverEntryPoint_InvalidFlag_IsRejected
    buffers:
      room: {memory: host, dtype: uint64, count: 1}
    steps:
      - repeat:
          for: bad
          in:
            - {name: {text: ""}, place: ptr(room), flags: hipEnableDefault}
            - {name: {text: hipFree}, place: nullptr, flags: hipEnableDefault}
            - {name: {text: hipFree}, place: ptr(room), flags: UINT64_MAX}
          steps:
            - hipGetDriverEntryPoint: {symbol: bad.name, funcPtr: bad.place, flags: bad.flags, driverStatus: {out: status}}
              expect_error: hipErrorInvalidValue
            - hipGetDriverEntryPoint_spt: {symbol: bad.name, funcPtr: bad.place, flags: bad.flags, status: {out: status}}
              expect_error: hipErrorInvalidValue
