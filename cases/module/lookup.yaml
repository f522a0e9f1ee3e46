title: A module's kernels and variables are found by name
tags: [module]
kernels: [module.hip]
buffers:
  empty: {memory: host, dtype: uint8, count: 1, init: 0}
blocks:
  run:
    parameters: [kernel, arguments]
    steps:
      - hipModuleLaunchKernel:
          {f: kernel, gridDimX: 1, gridDimY: 1, gridDimZ: 1, blockDimX: 1, blockDimY: 1, blockDimZ: 1,
           sharedMemBytes: 0, stream: nullptr, kernelParams: arguments, extra: nullptr}
steps:
  - hipModuleLoadData: {module: {out: m}, image: code_object()}
sections:
  - name: a variable has the address that kernels see, and holds data
    origin: Unit_hipModuleGetGlobal_Positive_Basic
    matrix:
      variable:
        - {name: letter, index: 0, bytes: 1}
        - {name: letters, index: 1, bytes: 5}
        - {name: counter, index: 2, bytes: 4}
        - {name: integers, index: 3, bytes: 20}
        - {name: single, index: 4, bytes: 4}
        - {name: singles, index: 5, bytes: 20}
        - {name: wide, index: 6, bytes: 8}
        - {name: wides, index: 7, bytes: 40}
    buffers:
      seen: {memory: device, dtype: uint64, count: 8}
    steps:
      - hipModuleGetGlobal: {dptr: {out: p}, bytes: {out: size}, hmod: m, name: variable.name}
      - hipModuleGetFunction: {function: {out: f}, module: m, kname: {text: addresses}}
      - use: {block: run, with: {kernel: f, arguments: "kernel_params('addresses', seen)"}}
      - check: p == seen[variable.index] and size == variable.bytes
      - view_buffer: {name: contents, at: p, memory: device, dtype: uint8, count: size}
      - write_buffer: {buffer: contents, value: 42 + arange(size)}
      - check_buffer: {buffer: contents, equals: 42 + arange(size)}
  - name: each load has its own variables
    steps:
      - hipModuleLoadData: {module: {out: other}, image: code_object()}
      - hipModuleGetFunction: {function: {out: f}, module: m, kname: {text: count}}
      - use: {block: run, with: {kernel: f, arguments: nullptr}}
      - hipModuleGetGlobal: {dptr: {out: p}, bytes: nullptr, hmod: m, name: {text: counter}}
      - hipModuleGetGlobal: {dptr: {out: q}, bytes: nullptr, hmod: other, name: {text: counter}}
      - hipMemcpyDtoH: {dst: {out: counted, type: int}, src: p, sizeBytes: 4}
      - hipMemcpyDtoH: {dst: {out: untouched, type: int}, src: q, sizeBytes: 4}
      - check: counted == 11 and untouched == 10
  - name: either result may be left out, but not both
    origin: [Unit_hipModuleGetGlobal_Positive_Parameters, Unit_hipModuleGetGlobal_Negative_Dptr_And_Bytes_Are_Nullptr]
    steps:
      - hipModuleGetGlobal: {dptr: nullptr, bytes: {out: size, init: 0}, hmod: m, name: {text: wides}}
      - hipModuleGetGlobal: {dptr: {out: p}, bytes: nullptr, hmod: m, name: {text: wides}}
      - check: size == 40 and p != 0
      - hipModuleGetGlobal: {dptr: nullptr, bytes: nullptr, hmod: m, name: {text: wides}}
        expect_error: hipErrorInvalidValue
  - name: the size alone replaces what its result held
    steps:
      - hipModuleGetGlobal: {dptr: nullptr, bytes: {out: size, init: 7}, hmod: m, name: {text: wides}}
      - check: size == 40
        xfail: {when: platform == 'amd', last_seen: 7.2, reason: "without dptr, the size is written only over a zero"}
  - name: a variable with bad arguments
    origin:
      - Unit_hipModuleGetGlobal_Negative_Parameters
      - Unit_hipModuleGetGlobal_Negative_Hmod_Is_Nullptr
      - Unit_hipModuleGetGlobal_Negative_Name_Is_Empty_String
    steps:
      - hipModuleGetGlobal: {dptr: {out: p}, bytes: {out: size}, hmod: m, name: nullptr}
        expect_error: hipErrorInvalidValue
      - hipModuleGetGlobal: {dptr: {out: p}, bytes: {out: size}, hmod: m, name: empty}
        expect_error: hipErrorInvalidValue
      - hipModuleGetGlobal: {dptr: {out: p}, bytes: {out: size}, hmod: m, name: {text: missing}}
        expect_error: hipErrorNotFound
      - hipModuleGetGlobal: {dptr: {out: p}, bytes: {out: size}, hmod: nullptr, name: {text: counter}}
        expect_error: hipErrorInvalidResourceHandle
  - name: a kernel with bad arguments
    origin: Unit_hipModuleGetFunction_Negative_Parameters
    steps:
      - hipModuleGetFunction: {function: nullptr, module: m, kname: {text: count}}
        expect_error: hipErrorInvalidValue
      - hipModuleGetFunction: {function: {out: f}, module: nullptr, kname: {text: count}}
        expect_error: hipErrorInvalidResourceHandle
      - hipModuleGetFunction: {function: {out: f}, module: m, kname: nullptr}
        expect_error: hipErrorInvalidValue
      - hipModuleGetFunction: {function: {out: f}, module: m, kname: empty}
        expect_error: hipErrorInvalidValue
      - hipModuleGetFunction: {function: {out: f}, module: m, kname: {text: missing}}
        expect_error: hipErrorNotFound
      - hipModuleGetFunction: {function: {out: f}, module: m, kname: {text: next}}  # a device function, not a kernel
        expect_error: hipErrorNotFound
  - name: a texture reference with bad arguments
    skip: {when: "platform == 'nvidia'", reason: CUDA has deprecated texture references}
    steps:
      - {hipModuleGetTexRef: {texRef: nullptr, hmod: m, name: {text: picture}}, expect_error: hipErrorInvalidValue}
      - {hipModuleGetTexRef: {texRef: {out: found}, hmod: m, name: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipModuleGetTexRef: {texRef: {out: found}, hmod: m, name: empty}, expect_error: hipErrorInvalidValue}
      - hipModuleGetTexRef: {texRef: {out: found}, hmod: nullptr, name: {text: picture}}
        expect_error: hipErrorInvalidResourceHandle
