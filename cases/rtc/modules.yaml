title: What hiprtc has compiled loads as a module and as a library
tags: [rtc, module]
include: [rtc.blocks.yaml]
let:
  source:
    text: |
      __device__ int last;
      extern "C" __global__ void run(int* result) { *result = last = 1234; }
      extern "C" __global__ void idle() {}
buffers:
  result: {memory: device, dtype: int32, count: 1, init: 0}
blocks:
  load_library:
    steps:
      - hipLibraryLoadData:
          {library: {out: library}, code: code, jitOptions: nullptr, jitOptionsValues: nullptr, numJitOptions: 0,
           libraryOptions: nullptr, libraryOptionValues: nullptr, numLibraryOptions: 0}
      - hipLibraryGetKernel: {pKernel: {out: found}, library: library, name: {text: run}}
steps:
  - use: {block: compile, with: {source: source, options: []}}
  - use: load
sections:
  - name: a module
    origin:
      - Contract_Module_LoadData_FromRtc_Succeeds
      - Contract_Module_LoadData_NullImage_IsRejected
      - Contract_Module_GetFunction_ResolvesKnownSymbol
      - Contract_Module_GetFunction_UnknownSymbol_IsRejected
      - Contract_Module_LaunchKernel_WritesExpectedValue
      - Contract_Module_GetGlobal_ReturnsAddressAndSize
      - Contract_Module_FuncGetAttribute_ReturnsSaneValues
    steps:
      - use: {block: run, with: {name: {text: run}, threads: 1, data: result}}
      - hipModuleGetGlobal: {dptr: {out: at}, bytes: {out: bytes}, hmod: module, name: {text: last}}
      - view_buffer: {name: last, at: at, memory: device, dtype: int32, count: 1}
      - check: result == 1234 and last == 1234 and bytes == 4
      - hipFuncGetAttribute: {value: {out: threads}, attrib: HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, hfunc: kernel}
      - hipFuncGetAttribute: {value: {out: registers}, attrib: HIP_FUNC_ATTRIBUTE_NUM_REGS, hfunc: kernel}
      - check: threads > 0 and registers >= 0
      - {hipModuleGetFunction: {function: {out: kernel}, module: module, kname: {text: absent}}, expect_error: hipErrorNotFound}
      - {hipModuleLoadData: {module: {out: other}, image: nullptr}, expect_error: any}
  - name: a module with options
    origin:
      - Contract_ModuleLoadEx_ZeroOptions_LoadsAndUnloads
      - Contract_ModuleLoadEx_WithJitOptions_ResolvesSymbol
      - Contract_ModuleLoadEx_NullImage_IsRejected
      - Contract_ModuleLoadEx_LaunchWritesExpectedValue
    buffers:
      errors: {memory: host, dtype: uint8, count: 1024, init: 0}
    let:
      options: [hipJitOptionErrorLogBuffer, hipJitOptionErrorLogBufferSizeBytes]
    steps:
      - repeat:
          for: count
          in: [0, 2]
          steps:
            - write_buffer: {buffer: result, value: 0}
            - hipModuleLoadDataEx:
                module: {out: module}
                image: code
                numOptions: count
                options: options if count > 0 else nullptr
                optionValues: "[ptr(errors), 1024] if count > 0 else nullptr"
            - use: {block: run, with: {name: {text: run}, threads: 1, data: result}}
            - check_buffer: {buffer: result, equals: 1234}
      - hipModuleLoadDataEx: {module: {out: other}, image: nullptr, numOptions: 0, options: nullptr, optionValues: nullptr}
        expect_error: any
  - name: a library's kernels
    origin:
      - Contract_Library_HipLibraryLoadData_FromRtc_Succeeds
      - Contract_Library_HipLibraryLoadData_NullImage_IsRejected
      - Contract_Library_HipLibraryGetKernel_LoadDataValidImage_CanResolveKernel
      - Contract_Library_HipLibraryGetKernel_Default_ResolvesKnownSymbol
      - Contract_Library_HipLibraryGetKernel_Default_RepeatedLookupIsStable
      - Contract_Library_HipLibraryGetKernel_UnknownSymbol_IsRejected
      - Contract_Library_HipLibraryGetKernelCount_Default_MatchesLowerBound
      - Contract_Library_HipLibraryEnumerateKernels_ZeroMax_LeavesBufferUntouched
      - Contract_Library_HipKernelGetName_Default_ReturnsRequestedSymbol
      - Contract_Library_HipKernelGetLibrary_Default_RoundTrips
    steps:
      - use: load_library
      - hipLibraryGetKernel: {pKernel: {out: again}, library: library, name: {text: run}}
      - hipKernelGetName: {name: {out: name}, kernel: found}
      - hipKernelGetLibrary: {library: {out: owner}, kernel: found}
      - check: found != nullptr and again == found and name == 'run' and owner == library
      - hipLibraryGetKernelCount: {count: {out: count}, library: library}
      - hipLibraryEnumerateKernels: {kernels: {out: kernels, count: count}, numKernels: count, library: library}
      - check: count >= 2 and found in kernels
      - hipLibraryEnumerateKernels: {kernels: {out: kernels, count: 1}, numKernels: 0, library: library}
      - check: not written(kernels[0])
      - {hipLibraryGetKernel: {pKernel: {out: again}, library: library, name: {text: absent}}, expect_error: any}
      - hipLibraryUnload: {library: library}
      - hipLibraryLoadData:
          {library: {out: library}, code: nullptr, jitOptions: nullptr, jitOptionsValues: nullptr, numJitOptions: 0,
           libraryOptions: nullptr, libraryOptionValues: nullptr, numLibraryOptions: 0}
        expect_error: any
  - name: a library from a file
    let:
      path: scratch_file('library.co')
    steps:
      - write_file: {path: path, content: code}
      - hipLibraryLoadFromFile:
          {library: {out: library}, fileName: path, jitOptions: nullptr, jitOptionsValues: nullptr, numJitOptions: 0,
           libraryOptions: nullptr, libraryOptionValues: nullptr, numLibraryOptions: 0}
      - hipLibraryGetKernel: {pKernel: {out: found}, library: library, name: {text: run}}
      - hipLaunchKernel:
          {function_address: found, numBlocks: 1, dimBlocks: 1, args: [{type: void*, init: result}], sharedMemBytes: 0,
           stream: nullptr}
      - check_buffer: {buffer: result, equals: 1234}
  - name: a library's functions and variables
    origin:
      - Contract_Library_HipKernelGetFunction_Default_LaunchesAndWrites
      - Contract_Library_HipLibraryEnumerateKernels_Default_HandlesResolveToFunctions
      - Contract_Library_HipLibraryGetGlobal_Default_ReturnsAddressAndSize
      - Contract_Library_HipLibraryGetGlobal_Default_MatchesModuleGetGlobal
    steps:
      - use: load_library
      - hipLibraryEnumerateKernels: {kernels: {out: kernels, count: 2}, numKernels: 2, library: library}
      - repeat:
          for: each
          in: "[kernels[0], kernels[1], found]"
          steps: [hipKernelGetFunction: {pFunc: {out: kernel}, kernel: each}, check: kernel != nullptr]
      - hipModuleLaunchKernel:
          {f: kernel, gridDimX: 1, gridDimY: 1, gridDimZ: 1, blockDimX: 1, blockDimY: 1, blockDimZ: 1, sharedMemBytes: 0,
           stream: nullptr, kernelParams: [{type: void*, init: result}], extra: nullptr}
      - hipLibraryGetGlobal: {dptr: {out: at}, bytes: {out: bytes}, library: library, name: {text: last}}
      - hipModuleGetGlobal: {dptr: {out: in_module}, bytes: {out: module_bytes}, hmod: module, name: {text: last}}
      - view_buffer: {name: last, at: at, memory: device, dtype: int32, count: 1}
      - check: result == 1234 and last == 1234 and bytes == 4 and module_bytes == 4
