// Stands in for HIP's headers. hiprtc has their contents built in, apart from what they take from the C library.
#pragma once
#include "assert.h"
#include "stdint.h"

#if HIP_VERSION_MAJOR == 6 && HIP_VERSION_MINOR < 2  // the hip_fp8.h that these borrow needs it
namespace __hip_internal {
template <bool Condition, class Then, class Else> struct conditional { using type = Then; };
template <class Then, class Else> struct conditional<false, Then, Else> { using type = Else; };
}  // namespace __hip_internal
#endif

#ifndef HIP_VERSION
#define HIP_VERSION (HIP_VERSION_MAJOR * 10000000 + HIP_VERSION_MINOR * 100000 + HIP_VERSION_PATCH)
#endif
#ifndef HIP_KERNEL_NAME
#define HIP_KERNEL_NAME(...) __VA_ARGS__
#endif
#ifndef HIP_SYMBOL
#define HIP_SYMBOL(name) name
#endif
