// Stands in for HIP's headers. hiprtc has their contents built in, apart from what they take from the C library.
#pragma once
#include "assert.h"
#include "stdint.h"

#ifndef HIP_KERNEL_NAME
#define HIP_KERNEL_NAME(...) __VA_ARGS__
#endif
#ifndef HIP_SYMBOL
#define HIP_SYMBOL(name) name
#endif
