title: hiprtc names its errors, and refuses bad arguments
tags: [rtc]
include: [rtc.blocks.yaml]
sections:
  - name: the version
    steps:
      - hiprtcVersion: {major: {out: major}, minor: {out: minor}}
      - check: major > 0 and minor >= 0
      - {hiprtcVersion: {major: nullptr, minor: {out: minor}}, expect_error: HIPRTC_ERROR_INVALID_INPUT}
      - {hiprtcVersion: {major: {out: major}, minor: nullptr}, expect_error: HIPRTC_ERROR_INVALID_INPUT}
  - name: an error's name
    let:
      vendor: "'HIPRTC' if platform == 'amd' else 'NVRTC'"
      endings: {text: [SUCCESS, ERROR_OUT_OF_MEMORY, ERROR_PROGRAM_CREATION_FAILURE, ERROR_INVALID_INPUT,
                       ERROR_INVALID_PROGRAM, ERROR_INVALID_OPTION, ERROR_COMPILATION]}
    steps:
      - repeat:
          for: code
          times: len(endings)
          steps:
            - hiprtcGetErrorString: {result: code, return: {out: name}}
            - check: name == text(vendor, '_', endings[code])
  - name: creating and destroying
    steps:
      - hiprtcCreateProgram:
          {prog: nullptr, src: {text: ;}, name: nullptr, numHeaders: 0, headers: nullptr, includeNames: nullptr}
        expect_error: HIPRTC_ERROR_INVALID_PROGRAM
      - hiprtcCreateProgram:
          {prog: {out: program}, src: {text: ;}, name: nullptr, numHeaders: -1, headers: nullptr, includeNames: nullptr}
        expect_error: HIPRTC_ERROR_INVALID_INPUT
      - hiprtcCreateProgram:
          {prog: {out: program}, src: {text: ;}, name: nullptr, numHeaders: 1, headers: nullptr, includeNames: nullptr}
        expect_error: HIPRTC_ERROR_INVALID_INPUT
      - hiprtcDestroyProgram: {prog: nullptr}
        expect_error: {amd: HIPRTC_ERROR_INVALID_INPUT, nvidia: HIPRTC_ERROR_INVALID_PROGRAM}
  - name: nowhere to put a result
    steps:
      - use: {block: create, with: {source: {text: ;}}}
      - {hiprtcGetCodeSize: {prog: program, codeSizeRet: nullptr}, expect_error: HIPRTC_ERROR_INVALID_INPUT}
      - {hiprtcGetCode: {prog: program, code: nullptr}, expect_error: HIPRTC_ERROR_INVALID_INPUT}
      - {hiprtcGetProgramLogSize: {prog: program, logSizeRet: nullptr}, expect_error: HIPRTC_ERROR_INVALID_INPUT}
      - {hiprtcGetProgramLog: {prog: program, log: nullptr}, expect_error: HIPRTC_ERROR_INVALID_INPUT}
      - {hiprtcAddNameExpression: {prog: program, name_expression: nullptr}, expect_error: HIPRTC_ERROR_INVALID_INPUT}
      - hiprtcDestroyProgram: {prog: {init: program}}
  - name: no program
    steps:
      - hiprtcCompileProgram: {prog: nullptr, numOptions: 0, options: nullptr}
        expect_error: [HIPRTC_ERROR_INVALID_PROGRAM, HIPRTC_ERROR_INVALID_INPUT]
        xfail: {when: platform == 'amd', status: crash, last_seen: 7.2, reason: it follows the pointer}
  - name: source with a mistake
    steps:
      - use: {block: create, with: {source: {text: "__global__ void run() { missing(); }"}}}
      - {hiprtcCompileProgram: {prog: program, numOptions: 0, options: nullptr}, expect_error: HIPRTC_ERROR_COMPILATION}
      - use: read_log
      - check: "'kernel.cu' in log and 'missing' in log"
      - hiprtcDestroyProgram: {prog: {init: program}}
  - name: an unknown option
    steps:
      - use: {block: create, with: {source: {text: ;}}}
      - hiprtcCompileProgram: {prog: program, numOptions: 1, options: {text: [--no-such-option]}}
        expect_error: {amd: HIPRTC_ERROR_COMPILATION, nvidia: HIPRTC_ERROR_INVALID_OPTION}
      - use: read_log
      - check: "'no-such-option' in log"
