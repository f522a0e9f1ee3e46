// Stands in for HIP's runtime header under NVRTC, which has most of the same device functions built in.
#pragma once
#include "stdint.h"

#define __HIPCC__ 1
#define __HIP_DEVICE_COMPILE__ 1

#define HIP_KERNEL_NAME(...) __VA_ARGS__
#define HIP_SYMBOL(name) name
#define HIP_DYNAMIC_SHARED(type, name) extern __shared__ type name[];

typedef cudaTextureObject_t hipTextureObject_t;
typedef cudaSurfaceObject_t hipSurfaceObject_t;
#define hipBoundaryModeZero cudaBoundaryModeZero
#define hipBoundaryModeTrap cudaBoundaryModeTrap
#define hipBoundaryModeClamp cudaBoundaryModeClamp

#define hipThreadIdx_x threadIdx.x
#define hipThreadIdx_y threadIdx.y
#define hipThreadIdx_z threadIdx.z
#define hipBlockIdx_x blockIdx.x
#define hipBlockIdx_y blockIdx.y
#define hipBlockIdx_z blockIdx.z
#define hipBlockDim_x blockDim.x
#define hipBlockDim_y blockDim.y
#define hipBlockDim_z blockDim.z
#define hipGridDim_x gridDim.x
#define hipGridDim_y gridDim.y
#define hipGridDim_z gridDim.z

// HIP's warp functions take no mask: they act on the lanes that are active.
// NVRTC declares some of these names itself, with no code for today's GPUs, so each is renamed.
#define HIPSPEC_SHUFFLE(name)                                                             \
  template <class T> __device__ auto hipspec_##name(T value, int lane, int width = 32) { \
    return __##name##_sync(__activemask(), value, lane, width);                           \
  }
HIPSPEC_SHUFFLE(shfl)
HIPSPEC_SHUFFLE(shfl_up)
HIPSPEC_SHUFFLE(shfl_down)
HIPSPEC_SHUFFLE(shfl_xor)
#undef HIPSPEC_SHUFFLE
__device__ inline unsigned long long hipspec_ballot(int vote) { return __ballot_sync(__activemask(), vote); }
__device__ inline int hipspec_any(int vote) { return __any_sync(__activemask(), vote); }
__device__ inline int hipspec_all(int vote) { return __all_sync(__activemask(), vote); }
#define __shfl hipspec_shfl
#define __shfl_up hipspec_shfl_up
#define __shfl_down hipspec_shfl_down
#define __shfl_xor hipspec_shfl_xor
#define __ballot hipspec_ballot
#define __any hipspec_any
#define __all hipspec_all

__device__ inline unsigned __lane_id() {
  unsigned lane;
  asm("mov.u32 %0, %%laneid;" : "=r"(lane));
  return lane;
}

__device__ inline void abort() { __trap(); }

// What limits.h and math.h take from clang.
#define __builtin_huge_valf() __builtin_bit_cast(float, 0x7f800000)
#define __builtin_huge_val() __builtin_bit_cast(double, 0x7ff0000000000000)
#define __builtin_nanf(tag) __builtin_bit_cast(float, 0x7fc00000)

// What assert.h calls, under the C library's name.
#define __assert_fail(text, file, line, function) __assertfail(text, file, line, function, sizeof(char))
#include "assert.h"
