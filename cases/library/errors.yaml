title: A library's functions refuse what is missing or is no code
tags: [library]
kernels: [arithmetic.hip]
include: [library.blocks.yaml]
sections:
  - name: nothing but NULL
    origin: Unit_library_negative
    steps:
      - hipLibraryLoadData:
          {library: nullptr, code: nullptr, jitOptions: nullptr, jitOptionsValues: nullptr, numJitOptions: 0,
           libraryOptions: nullptr, libraryOptionValues: nullptr, numLibraryOptions: 0}
        expect_error: hipErrorInvalidValue
      - hipLibraryLoadFromFile:
          {library: nullptr, fileName: nullptr, jitOptions: nullptr, jitOptionsValues: nullptr, numJitOptions: 0,
           libraryOptions: nullptr, libraryOptionValues: nullptr, numLibraryOptions: 0}
        expect_error: hipErrorInvalidValue
      - {hipLibraryGetKernel: {pKernel: nullptr, library: nullptr, name: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipLibraryGetKernelCount: {count: nullptr, library: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipLibraryUnload: {library: nullptr}, expect_error: hipErrorInvalidResourceHandle}
  - name: text is loaded lazily, and refused at its first use
    origin: Unit_library_negative
    buffers:
      letters: {memory: host, dtype: uint8, count: 256, init: "where(arange(256) < 15, 97 + arange(256), 0)"}
    steps:
      - use: {block: load_data, with: {code: ptr(letters)}}
      - hipLibraryGetKernel: {pKernel: {out: found}, library: library, name: {text: plus}}
        expect_error: {amd: hipErrorInvalidImage, nvidia: any}
      - hipLibraryUnload: {library: library}
  - name: a file that does not exist
    origin: Contract_LibraryFile_LoadFromFile_MissingFile_IsRejected
    steps:
      - hipLibraryLoadFromFile:
          {library: {out: library}, fileName: scratch_file('absent'), jitOptions: nullptr, jitOptionsValues: nullptr,
           numJitOptions: 0, libraryOptions: nullptr, libraryOptionValues: nullptr, numLibraryOptions: 0}
        expect_error: any
  - name: no file name
    skip: {when: platform == 'nvidia', reason: CUDA does not promise to check it}
    steps:
      - hipLibraryLoadFromFile:
          {library: {out: library}, fileName: nullptr, jitOptions: nullptr, jitOptionsValues: nullptr, numJitOptions: 0,
           libraryOptions: nullptr, libraryOptionValues: nullptr, numLibraryOptions: 0}
        expect_error: hipErrorInvalidValue
        xfail: {when: platform == 'amd', last_seen: 7.2, status: crash, reason: it follows the pointer}
  - name: a name that is not a kernel's
    matrix: {name: [absent, product, table]}
    steps:
      - use: load_file
      - {hipLibraryGetKernel: {pKernel: {out: found}, library: library, name: text(name)}, expect_error: hipErrorNotFound}
  - name: nowhere to put the answer
    steps:
      - use: load_file
      - hipLibraryGetKernel: {pKernel: {out: found}, library: library, name: {text: plus}}
      - {hipKernelGetName: {name: nullptr, kernel: found}, expect_error: hipErrorInvalidValue}
      - {hipKernelGetLibrary: {library: nullptr, kernel: found}, expect_error: hipErrorInvalidValue}
      - {hipLibraryEnumerateKernels: {kernels: nullptr, numKernels: 1, library: library}, expect_error: hipErrorInvalidValue}
