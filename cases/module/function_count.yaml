title: A module counts its kernels, however it was loaded
tags: [module]
kernels: [module.hip]
sections:
  - name: variables and device functions do not count
    steps:
      - hipModuleLoad: {module: {out: module}, fname: code_object_file()}
      - hipModuleGetFunctionCount: {count: {out: n}, mod: module}
      - check: n == 3
  - name: loaded as a fat binary
    buffers:
      out: {memory: device, dtype: int32, count: 64}
    steps:
      - hipModuleLoadFatBinary: {module: {out: module}, fatbin: code_object()}
      - hipModuleGetFunctionCount: {count: {out: n}, mod: module}
      - hipModuleGetFunction: {function: {out: f}, module: module, kname: {text: number}}
      - hipModuleLaunchKernel:
          {f: f, gridDimX: 1, gridDimY: 1, gridDimZ: 1, blockDimX: 64, blockDimY: 1, blockDimZ: 1, sharedMemBytes: 0,
           stream: nullptr, kernelParams: nullptr, extra: "kernel_extra('number', out, 5)"}
      - check: n == 3 and all(out == 5 + arange(64))
      - hipModuleUnload: {module: module}
  - name: no fat binary, or nowhere to put its module
    origin:
      - Contract_ModuleLoadFile_HipModuleLoadFatBinary_NullFatbin_IsRejected
      - Contract_ModuleLoadFile_HipModuleLoadFatBinary_NullModule_IsRejected
    steps:
      - {hipModuleLoadFatBinary: {module: {out: module}, fatbin: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipModuleLoadFatBinary: {module: nullptr, fatbin: code_object()}, expect_error: hipErrorInvalidValue}
  - name: no module
    origin: Unit_hipModuleGetFunctionCount_NegativeTsts
    steps:
      - {hipModuleGetFunctionCount: {count: {out: n}, mod: nullptr}, expect_error: hipErrorInvalidHandle}
