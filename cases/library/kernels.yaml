title: A library lists its kernels, and each of them can be launched
tags: [library]
kernels: [arithmetic.hip]
include: [library.blocks.yaml]
let:
  x: 2 * arange(32) + 2
  y: arange(32)
buffers:
  a: {memory: device, dtype: float32, count: 32, init: x}
  b: {memory: device, dtype: float32, count: 32, init: y}
  out: {memory: device, dtype: float32, count: 32}
blocks:
  run:
    parameters: [kernel]
    steps:
      - hipKernelGetName: {name: {out: name}, kernel: kernel}
      - hipLaunchKernel:
          {function_address: kernel, numBlocks: 1, dimBlocks: 32, sharedMemBytes: 0, stream: s,
           args: [{type: void*, init: out}, {type: void*, init: a}, {type: void*, init: b}]}
      - synchronize: s
      - check_buffer: {buffer: out, equals: "x + y if name == 'plus' else x - y if name == 'minus' else x * y"}
steps:
  - create_stream: s
sections:
  - name: by its name
    origin: [Unit_hip_library_load_co, Unit_hip_library_load_rtc, Contract_LibraryFile_LoadFromFile_ResolvesKnownKernel]
    matrix:
      source: [file, memory]
      wanted: [plus, minus, times]
    steps:
      - {use: load_file, when: source == 'file'}
      - {use: {block: load_data, with: {code: code_object()}}, when: source == 'memory'}
      - hipLibraryGetKernel: {pKernel: {out: found}, library: library, name: text(wanted)}
      - hipKernelGetLibrary: {library: {out: owner}, kernel: found}
      - hipLibraryGetKernelCount: {count: {out: count}, library: library}
      - check: library != nullptr and owner == library and count == 3
      - use: {block: run, with: {kernel: found}}
      - check: name == wanted
      - hipLibraryUnload: {library: library}
  - name: all of them, and no more
    origin: [Unit_hip_library_load_co, Unit_hipLibraryEnumerateKernels_PartialFill]
    steps:
      - use: load_file
      - hipLibraryGetKernelCount: {count: {out: count}, library: library}
      - hipLibraryEnumerateKernels: {kernels: {out: kernels, count: count + 1}, numKernels: count, library: library}
      - check: count == 3 and not written(kernels[3])
      - repeat:
          for: i
          times: 3
          steps:
            - use: {block: run, with: {kernel: "kernels[i]"}}
            - let: {"names[i]": name}
      - check: "'plus' in names and 'minus' in names and 'times' in names"
  - name: as many as there is room for
    origin: Unit_hipLibraryEnumerateKernels_ZeroMax
    matrix: {room: [0, 2]}
    steps:
      - use: load_file
      - hipLibraryEnumerateKernels: {kernels: {out: kernels, count: 3}, numKernels: room, library: library}
      - check: not written(kernels[room])
      - {use: {block: run, with: {kernel: "kernels[room - 1]"}}, when: room > 0}
  - name: the answers stay the same
    origin: Unit_hipLibrary_RepeatedQueriesAreStable
    steps:
      - use: load_file
      - repeat:
          for: i
          times: 3
          steps:
            - hipLibraryGetKernelCount: {count: {out: "counts[i]"}, library: library}
            - hipLibraryGetKernel: {pKernel: {out: "found[i]"}, library: library, name: {text: plus}}
      - check: counts == [3, 3, 3] and found[0] == found[1] and found[0] == found[2]
  - name: in a capture
    steps:
      - use: load_file
      - hipLibraryGetKernel: {pKernel: {out: found}, library: library, name: {text: minus}}
      - begin_capture: s
      - hipLaunchKernel:
          {function_address: found, numBlocks: 1, dimBlocks: 32, sharedMemBytes: 0, stream: s,
           args: [{type: void*, init: out}, {type: void*, init: a}, {type: void*, init: b}]}
      - end_capture: {name: g, stream: s}
      - run_graph: {graph: g, stream: s}
      - check_buffer: {buffer: out, equals: x - y}
  - name: where their parameters lie
    origin: [Unit_hip_library_load_co, Unit_hipKernelGetParamInfo_Negative]
    steps:
      - use: load_file
      - hipLibraryGetKernel: {pKernel: {out: found}, library: library, name: {text: times}}
      - repeat:
          for: i
          times: 3
          steps:
            - hipKernelGetParamInfo: {kernel: found, paramIndex: i, paramOffset: {out: offset}, paramSize: {out: size}}
            - check: offset == 8 * i and size == 8
      - hipKernelGetParamInfo: {kernel: found, paramIndex: 0, paramOffset: nullptr, paramSize: {out: size}}
        expect_error: hipErrorInvalidValue
      - hipKernelGetParamInfo: {kernel: nullptr, paramIndex: 0, paramOffset: {out: offset}, paramSize: {out: size}}
        expect_error: {amd: hipErrorInvalidValue, nvidia: any}
  - name: beside a variable, each time that it is loaded
    origin: [Unit_hipLibrary_KernelGlobalLookupOrderIndependent, Unit_hipLibrary_LoadUnloadCycle]
    steps:
      - repeat:
          times: 2
          steps:
            - use: load_file
            - hipLibraryGetKernel: {pKernel: {out: found}, library: library, name: {text: times}}
            - hipLibraryGetGlobal: {dptr: {out: at}, bytes: {out: bytes}, library: library, name: {text: table}}
            - hipLibraryGetKernel: {pKernel: {out: again}, library: library, name: {text: times}}
            - hipLibraryGetKernelCount: {count: {out: count}, library: library}
            - check: again == found and count == 3 and bytes == 128
            - use: {block: run, with: {kernel: found}}
            - view_buffer: {name: table, at: at, memory: device, dtype: float32, count: 32}
            - check_buffer: {buffer: table, equals: x * y}
            - hipLibraryUnload: {library: library}
