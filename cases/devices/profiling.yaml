title: A profiler can name the runtime's functions, and is started from outside on AMD's devices
tags: [devices]
sections:
  - name: starting and stopping
    origin:
      - Contract_Profiler_Start_IsAcceptedOrUnsupported
      - Contract_Profiler_Stop_IsAcceptedOrUnsupported
      - Contract_Profiler_StartStop_PairIsAcceptedOrUnsupported
    steps:
      - {hipProfilerStart: {}, expect_error: {amd: hipErrorNotSupported}}
      - {hipProfilerStop: {}, expect_error: {amd: hipErrorNotSupported}}
  - name: functions have numbers
    origin:
      - Unit_hipApiName_Positive_Basic
      - Unit_hipApiName_Negative_ReservedIds
      - Contract_Extension_ApiName_ReturnsNonEmptyString
    steps:
      - repeat: {for: id, times: 8, steps: [hipApiName: {id: id, return: {out: "names[id]"}}]}
      - hipApiName: {id: UINT32_MAX, return: {out: last}}
      - check: names[0] == 'unknown' and last == 'unknown'
      - check: "'hipArrayCreate' in names"
  - name: so have kinds of command
    steps:
      - hipGetCmdName: {id: 0x11F0, return: {out: name}}  # CL_COMMAND_NDRANGE_KERNEL
      - check: name == 'KernelExecution'
