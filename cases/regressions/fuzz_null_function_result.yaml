title: hipGetFuncBySymbol refuses a NULL result
tags: [regression, module]
xfail: {when: "platform == 'amd' and hip_version <= (6, 4)", reason: it crashes before it checks}
kernels: [common.hip]
steps:
  - hipGetFuncBySymbol: {functionPtr: nullptr, symbolPtr: function('nothing')}
    expect_error: {amd: hipErrorInvalidDeviceFunction, nvidia: hipErrorInvalidValue}
