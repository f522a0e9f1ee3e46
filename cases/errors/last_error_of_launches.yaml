title: A launch sets the last error for a bad shape, and not for what the kernel computes
tags: [errors]
source: |
  __global__ void divide(int* out, int dividend, int divisor) {
    out[0] = dividend / divisor;
    out[1] = dividend;
  }
buffers:
  out: {memory: device, dtype: int32, count: 2}
sections:
  - name: a division by zero
    origin: Unit_hipGetLastError_with_Kernel_divide_by_zero
    steps:
      - create_stream: s
      - launch: {function: divide, grid: 1, block: 1, args: [out, 7, 0], stream: s}
      - hipGetLastError: {}
      - synchronize: s
      - check: out[1] == 7
  - name: an empty grid or block
    origin: Unit_hipGetLastError_with_Kernel_Invalid_Configuration
    xfail: {when: "platform == 'amd' and hip_version == (6, 4)", reason: it returns hipErrorInvalidValue}
    steps:
      - repeat:
          for: shape
          in: [[1, 0], [0, 1], [0, 0]]
          steps:
            - hipLaunchKernel:
                function_address: function('divide')
                numBlocks: shape[0]
                dimBlocks: shape[1]
                args: kernel_params('divide', out, 7, 1)
                sharedMemBytes: 0
                stream: nullptr
              expect_error: {amd: hipErrorInvalidConfiguration, nvidia: hipErrorInvalidValue}
            - {hipGetLastError: {}, expect_error: {amd: hipErrorInvalidConfiguration, nvidia: hipErrorInvalidValue}}
