title: A module loads from a file or from memory, and its kernels run until it is unloaded
tags: [module]
kernels: [module.hip]
buffers:
  out: {memory: device, dtype: int32, count: 64}
  empty: {memory: host, dtype: uint8, count: 256, init: 0}
blocks:
  run_and_unload:
    steps:
      - hipModuleGetFunction: {function: {out: f}, module: m, kname: {text: number}}
      - create_stream: s
      - hipModuleLaunchKernel:
          {f: f, gridDimX: 1, gridDimY: 1, gridDimZ: 1, blockDimX: 64, blockDimY: 1, blockDimZ: 1, sharedMemBytes: 0,
           stream: s, kernelParams: nullptr, extra: "kernel_extra('number', out, 7)"}
      - destroy: s
      - check_buffer: {buffer: out, equals: 7 + arange(64)}
      - hipModuleUnload: {module: m}
sections:
  - name: from a file
    origin: [Unit_hipModuleLoad_Positive_Basic, Unit_hipModuleLoad_basic, Unit_hipModuleGetFunction_Positive_Basic]
    steps:
      - hipModuleLoad: {module: {out: m}, fname: code_object_file()}
      - use: run_and_unload
  - name: from memory
    origin: Unit_hipModuleLoadData_Functional
    steps:
      - hipModuleLoadData: {module: {out: m}, image: code_object()}
      - use: run_and_unload
  - name: from memory with an empty list of options
    steps:
      - hipModuleLoadDataEx:
          {module: {out: m}, image: code_object(), numOptions: 0, options: nullptr, optionValues: nullptr}
      - use: run_and_unload
  - name: no result, no name or no file
    origin:
      - Unit_hipModuleLoad_Negative_Parameters
      - Contract_ModuleLoadFile_LoadNullModule_IsRejected
      - Contract_ModuleLoadFile_LoadNullFilename_IsRejected
      - Contract_ModuleLoadFile_LoadEmptyFilename_IsRejected
      - Contract_ModuleLoadFile_LoadMissingFile_IsRejected
    steps:
      - hipModuleLoad: {module: nullptr, fname: code_object_file()}
        expect_error: hipErrorInvalidValue
      - hipModuleLoad: {module: {out: m}, fname: nullptr}
        expect_error: hipErrorInvalidValue
      - hipModuleLoad: {module: {out: m}, fname: empty}
        expect_error: hipErrorInvalidValue
      - hipModuleLoad: {module: {out: m}, fname: scratch_file('missing')}
        expect_error: hipErrorFileNotFound
  - name: a file that is no module
    origin: Unit_hipModuleLoad_Negative_Load_From_A_File_That_Is_Not_A_Module
    steps:
      - create_graph: g
      - hipGraphDebugDotPrint: {graph: g, path: scratch_file('text'), flags: 0}
      - hipModuleLoad: {module: {out: m}, fname: scratch_file('text')}
        expect_error: hipErrorInvalidImage
        xfail:
          when: platform == 'amd' and hip_version <= (6, 3)
          status: crash
          reason: it aborts with "Cannot unmap the file"
  - name: no result or no image
    origin: [Unit_hipModuleLoadData_Negative_Parameters, Unit_hipModuleLoadDataEx_Negative_Parameters]
    steps:
      - hipModuleLoadData: {module: nullptr, image: code_object()}
        expect_error: hipErrorInvalidValue
      - hipModuleLoadData: {module: {out: m}, image: nullptr}
        expect_error: hipErrorInvalidValue
      - hipModuleLoadDataEx:
          {module: nullptr, image: code_object(), numOptions: 0, options: nullptr, optionValues: nullptr}
        expect_error: hipErrorInvalidValue
      - hipModuleLoadDataEx: {module: {out: m}, image: nullptr, numOptions: 0, options: nullptr, optionValues: nullptr}
        expect_error: hipErrorInvalidValue
  - name: an empty image
    origin:
      - Unit_hipModuleLoadData_Negative_Image_Is_An_Empty_String
      - Unit_hipModuleLoadDataEx_Negative_Image_Is_An_Empty_String
    steps:
      - hipModuleLoadData: {module: {out: m}, image: empty}
        expect_error: hipErrorInvalidImage
      - hipModuleLoadDataEx: {module: {out: m}, image: empty, numOptions: 0, options: nullptr, optionValues: nullptr}
        expect_error: hipErrorInvalidImage
  - name: unloading no module
    origin: Unit_hipModuleUnload_Negative_Module_Is_Nullptr
    steps:
      - hipModuleUnload: {module: nullptr}
        expect_error: hipErrorInvalidResourceHandle
  - name: unloading twice
    origin: Unit_hipModuleUnload_Negative_Double_Unload
    skip: {when: platform == 'nvidia', reason: CUDA leaves the use of an unloaded module undefined}
    steps:
      - hipModuleLoad: {module: {out: m}, fname: code_object_file()}
      - hipModuleUnload: {module: m}
      - hipModuleUnload: {module: m}
        expect_error: hipErrorNotFound
