extern "C" {
__device__ float table[32];

__device__ __noinline__ float product(float a, float b) { return a * b; }
__global__ void plus(float* out, const float* a, const float* b) { out[threadIdx.x] = a[threadIdx.x] + b[threadIdx.x]; }
__global__ void minus(float* out, const float* a, const float* b) { out[threadIdx.x] = a[threadIdx.x] - b[threadIdx.x]; }
__global__ void times(float* out, const float* a, const float* b) {
  out[threadIdx.x] = table[threadIdx.x] = product(a[threadIdx.x], b[threadIdx.x]);
}
}
