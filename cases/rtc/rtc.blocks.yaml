blocks:
  # Gives `program`.
  create:
    parameters: [source]
    steps:
      - hiprtcCreateProgram:
          {prog: {out: program}, src: source, name: {text: kernel.cu}, numHeaders: 0, headers: nullptr,
           includeNames: nullptr}
  # Gives `program`.
  compile:
    parameters: [source, options]
    steps:
      - use: {block: create, with: {source: source}}
      - hiprtcCompileProgram: {prog: program, numOptions: len(options), options: options if len(options) > 0 else nullptr}
  # Gives `log`.
  read_log:
    steps:
      - hiprtcGetProgramLogSize: {prog: program, logSizeRet: {out: log_size}}
      - let: {log: {text: ""}}
      - {hiprtcGetProgramLog: {prog: program, log: {out: log, count: log_size, init: 0}}, when: log_size > 0}
  # Gives `module`, and destroys the program.
  load:
    steps:
      - hiprtcGetCodeSize: {prog: program, codeSizeRet: {out: code_size}}
      - create_buffer: {name: code, memory: host, dtype: uint8, count: code_size}
      - hiprtcGetCode: {prog: program, code: code}
      - hiprtcDestroyProgram: {prog: {init: program}}
      - hipModuleLoadData: {module: {out: module}, image: code}
  # Gives `bitcode`, and destroys the program.
  read_bitcode:
    steps:
      - hiprtcGetBitcodeSize: {prog: program, bitcode_size: {out: bitcode_size}}
      - create_buffer: {name: bitcode, memory: host, dtype: uint8, count: bitcode_size}
      - hiprtcGetBitcode: {prog: program, bitcode: bitcode}
      - hiprtcDestroyProgram: {prog: {init: program}}
  # Runs one block of a kernel of `module` that takes one pointer.
  run:
    parameters: [name, threads, data]
    steps:
      - hipModuleGetFunction: {function: {out: kernel}, module: module, kname: name}
      - hipModuleLaunchKernel:
          {f: kernel, gridDimX: 1, gridDimY: 1, gridDimZ: 1, blockDimX: threads, blockDimY: 1, blockDimZ: 1,
           sharedMemBytes: 0, stream: nullptr, kernelParams: [{type: void*, init: data}], extra: nullptr}
      - synchronize: device
  # Builds a kernel that is named `run`, and runs it.
  build_and_run:
    parameters: [source, options, threads, data]
    steps:
      - use: {block: compile, with: {source: source, options: options}}
      - use: load
      - use: {block: run, with: {name: {text: run}, threads: threads, data: data}}
      - destroy: module
