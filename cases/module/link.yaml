title: A link can be begun and given up, and refuses bad arguments
tags: [module]
buffers:
  bytes: {memory: host, dtype: uint8, count: 16, init: 0}
steps:
  - hipLinkCreate: {numOptions: 0, options: nullptr, optionValues: nullptr, stateOut: {out: link}}
sections:
  - name: each link has its own handle
    steps:
      - hipLinkCreate: {numOptions: 0, options: nullptr, optionValues: nullptr, stateOut: {out: other}}
      - check: link != nullptr and other != nullptr and link != other
      - hipLinkDestroy: {state: other}
      - hipLinkDestroy: {state: link}
  - name: missing pointers
    skip: {when: "platform == 'nvidia'", reason: CUDA does not promise to check these}
    steps:
      - hipLinkCreate: {numOptions: 0, options: nullptr, optionValues: nullptr, stateOut: nullptr}
        expect_error: hipErrorInvalidValue
      - hipLinkCreate: {numOptions: 1, options: nullptr, optionValues: nullptr, stateOut: {out: other}}
        expect_error: hipErrorInvalidValue
      - {hipLinkComplete: {state: link, hipBinOut: nullptr, sizeOut: {out: size}}, expect_error: hipErrorInvalidValue}
      - {hipLinkComplete: {state: link, hipBinOut: {out: code}, sizeOut: nullptr}, expect_error: hipErrorInvalidValue}
      - {hipLinkDestroy: {state: nullptr}, expect_error: hipErrorInvalidValue}
      - hipLinkDestroy: {state: link}
  - name: input for NVIDIA's devices
    origin: Unit_hipLinkAddFile_Negative
    skip: {when: "platform == 'nvidia'", reason: these kinds of input are CUDA's own}
    matrix: {type: [hipJitInputCubin, hipJitInputPtx]}
    steps:
      - hipLinkAddData: {state: link, type: type, data: bytes, size: 16, name: {text: part}, numOptions: 0,
                         options: nullptr, optionValues: nullptr}
        expect_error: hipErrorInvalidValue
      - hipLinkAddFile: {state: link, type: type, path: "scratch_file('part')", numOptions: 0, options: nullptr,
                         optionValues: nullptr}
        expect_error: hipErrorInvalidValue
      - hipLinkDestroy: {state: link}
  - name: a file that does not exist
    origin: Unit_hipLinkAddFile_Negative
    steps:
      - hipLinkAddFile: {state: link, type: hipJitInputSpirv, path: "scratch_file('missing')", numOptions: 0,
                         options: nullptr, optionValues: nullptr}
        expect_error: hipErrorInvalidConfiguration
      - hipLinkDestroy: {state: link}
  - name: a file for no link
    origin: Unit_hipLinkAddFile_Negative
    skip: {when: "platform == 'nvidia'", reason: CUDA does not promise to check it}
    steps:
      - hipLinkAddFile: {state: nullptr, type: hipJitInputSpirv, path: "scratch_file('part')", numOptions: 0, options: nullptr,
                         optionValues: nullptr}
        expect_error: hipErrorInvalidHandle
