// hipcc takes these from a header of clang's that hiprtc leaves out. NVRTC has them built in.
#pragma once

#ifdef __HIP_PLATFORM_AMD__
__device__ inline void* operator new(size_t size) { return malloc(size ? size : 1); }
__device__ inline void* operator new[](size_t size) { return operator new(size); }
__device__ inline void* operator new(size_t, void* place) noexcept { return place; }
__device__ inline void* operator new[](size_t, void* place) noexcept { return place; }
__device__ inline void operator delete(void* memory) noexcept { if (memory) free(memory); }
__device__ inline void operator delete[](void* memory) noexcept { operator delete(memory); }
__device__ inline void operator delete(void* memory, size_t) noexcept { operator delete(memory); }
__device__ inline void operator delete[](void* memory, size_t) noexcept { operator delete(memory); }
#endif
