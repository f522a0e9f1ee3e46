title: Options choose what hiprtc's log says
tags: [rtc]
include: [rtc.blocks.yaml]
skip: {when: platform == 'nvidia', reason: these are clang's options}
let:
  converting: {text: "__device__ unsigned convert(int number) { return number; }"}
sections:
  - name: conversions as errors
    origin: Unit_hiprtcEnabledConversionErrComplrOptnTst
    steps:
      - use: {block: create, with: {source: converting}}
      - hiprtcCompileProgram: {prog: program, numOptions: 1, options: {text: [-Werror=conversion]}}
        expect_error: HIPRTC_ERROR_COMPILATION
      - use: read_log
      - check: "'error: implicit conversion' in log"
  - name: conversions as warnings
    origin: [Unit_hiprtcEnabledConversionWarningComplrOptnTst, Unit_hiprtcDisabledConversionErrComplrOptnTst]
    steps:
      - use: {block: compile, with: {source: converting, options: {text: [-Wconversion, -Werror, -Wno-error=conversion]}}}
      - use: read_log
      - check: "'warning: implicit conversion' in log and 'error' not in log"
  - name: conversions in silence
    origin: Unit_hiprtcDisabledConversionWarningComplrOptnTst
    steps:
      - use: {block: compile, with: {source: converting, options: {text: [-Wconversion, -Wno-conversion]}}}
      - use: read_log
      - check: "'warning' not in log"
  - name: no warnings
    origin: Unit_hiprtcWarningComplrOptnTst
    matrix:
      silent: [false, true]
    steps:
      - use: {block: compile, with: {source: {text: "#warning careful"}, options: "['-w'] if silent else []"}}
      - use: read_log
      - check: ('careful' not in log) == silent
  - name: remarks on inlining
    origin: Unit_hiprtcRpassInlineComplrOptnTst
    let:
      source: {text: 'extern "C" __global__ void run(int* size) { *size = blockDim.x; }'}
    steps:
      - use: {block: compile, with: {source: source, options: {text: [-Rpass=inline]}}}
      - use: read_log
      - check: "'inlined into' in log"
