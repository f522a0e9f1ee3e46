blocks:
  load_file:
    steps:
      - hipLibraryLoadFromFile:
          {library: {out: library}, fileName: code_object_file(), jitOptions: nullptr, jitOptionsValues: nullptr,
           numJitOptions: 0, libraryOptions: nullptr, libraryOptionValues: nullptr, numLibraryOptions: 0}
  load_data:
    parameters: [code]
    steps:
      - hipLibraryLoadData:
          {library: {out: library}, code: code, jitOptions: nullptr, jitOptionsValues: nullptr, numJitOptions: 0,
           libraryOptions: nullptr, libraryOptionValues: nullptr, numLibraryOptions: 0}
