title: Each option for floating point reaches LLVM's code, and the kernel still computes
origin:
  - Unit_hiprtcOff_ffpContractComplrOptnTst
  - Unit_hiprtcOnffpContractComplrOptnTst
  - Unit_hiprtcFastffpContractComplrOptnTst
  - Unit_hiprtcEnabledFastMathComplrOptnTst
  - Unit_hiprtcDisabledFastMathComplrOptnTst
  - Unit_hiprtcEnabledInfiniteNumComplrOptnTst
  - Unit_hiprtcDisabledInfiniteNumComplrOptnTst
  - Unit_hiprtcEnabledNANComplrOptnTst
  - Unit_hiprtcDisabledNANComplrOptnTst
  - Unit_hiprtcEnabledFiniteMathComplrOptnTst
  - Unit_hiprtcDisabledFiniteMathComplrOptnTst
  - Unit_hiprtcEnabledAssociativeMathComplrOptnTst
  - Unit_hiprtcDisabledAssociativeMathComplrOptnTst
  - Unit_hiprtcEnabledSignedZerosComplrOptnTst
  - Unit_hiprtcDisabledSignedZerosComplrOptnTst
tags: [rtc]
include: [rtc.blocks.yaml]
# A compilation that comes from comgr's cache prints nothing.
env: {AMD_COMGR_CACHE: 0}
timeout: 180
skip: {when: platform == 'nvidia', reason: these are clang's options}
let:
  source: {text: 'extern "C" __global__ void run(volatile float* x) { x[2] = x[0] * x[1] + x[2]; }'}
  printing: {text: [-mllvm, -print-after=constmerge]}
  # Two options, of which the first is undone or needed by the second, and the instruction that they give.
  rows:
    - {text: [-ffp-contract=fast, -ffp-contract=off, fmul float]}
    - {text: [-ffp-contract=off, -ffp-contract=on, call float @llvm.fmuladd.f32]}
    - {text: [-ffp-contract=off, -ffp-contract=fast, fmul contract float]}
    - {text: [-fno-fast-math, -ffast-math, fmul fast float]}
    - {text: [-ffast-math, -fno-fast-math, fmul contract float]}
    - {text: [-fhonor-infinities, -fno-honor-infinities, fmul ninf contract float]}
    - {text: [-fno-honor-infinities, -fhonor-infinities, fmul contract float]}
    - {text: [-fhonor-nans, -fno-honor-nans, fmul nnan contract float]}
    - {text: [-fno-honor-nans, -fhonor-nans, fmul contract float]}
    - {text: [-fno-finite-math-only, -ffinite-math-only, fmul nnan ninf contract float]}
    - {text: [-ffinite-math-only, -fno-finite-math-only, fmul contract float]}
    - {text: [-fno-signed-zeros, -fassociative-math, fmul reassoc nsz contract float]}
    - {text: [-fno-signed-zeros, -fno-associative-math, fmul nsz contract float]}
    - {text: [-fno-signed-zeros, -fsigned-zeros, fmul contract float]}
buffers:
  data: {memory: device, dtype: float32, count: 3}
steps:
  - repeat:
      for: row
      in: rows
      steps:
        - write_buffer: {buffer: data, value: [2, 3, 4]}
        - let: {start: len(output()), options: "[row[0], row[1], printing[0], printing[1]]"}
        - use: {block: build_and_run, with: {source: source, options: options, threads: 1, data: data}}
        - check: row[2] in output()[start:] and data[2] == 10
