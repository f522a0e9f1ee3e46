#include <hip/hip_fp16.h>

// Row 0 of `out` takes the results for single halves, and row 1 those for the same halves in pairs.
#define APPLY(T, count, row, ...)                                                                 \
  if (I < count) {                                                                                \
    [[maybe_unused]] T x = ((T*)in)[I], y = ((T*)in)[count + I], z = ((T*)in)[2 * count + I];     \
    ((T*)out)[row * count + I] = __VA_ARGS__;                                                     \
  }
#define HALVES(single, pair, ...)                                  \
  __global__ void single##_of(const __half* in, __half* out) {     \
    APPLY(__half, n, 0, single(__VA_ARGS__))                       \
    APPLY(__half2, n / 2, 1, pair(__VA_ARGS__))                    \
  }
