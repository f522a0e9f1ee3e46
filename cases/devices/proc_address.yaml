title: hipGetProcAddress finds the runtime's functions by name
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
    steps:
      - hipGetProcAddress:
          {symbol: {text: hipNoSuchThing}, pfn: {out: found}, hipVersion: 600, flags: 0, symbolStatus: {out: status}}
        expect_error: hipErrorInvalidValue
      - check: status == HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND
