// Element-wise kernels that many cases share. Each covers n elements with a grid of any size.

#define FOR_EACH(i, n) \
  for (size_t i = size_t(blockIdx.x) * blockDim.x + threadIdx.x; i < n; i += size_t(gridDim.x) * blockDim.x)

extern "C" __global__ void nothing() {}

template <class T> __global__ void fill(T* out, T value, size_t n) { FOR_EACH(i, n) out[i] = value; }
template <class T> __global__ void copy(const T* in, T* out, size_t n) { FOR_EACH(i, n) out[i] = in[i]; }
template <class T> __global__ void square(const T* in, T* out, size_t n) { FOR_EACH(i, n) out[i] = in[i] * in[i]; }
template <class T> __global__ void scale(T* data, T factor, size_t n) { FOR_EACH(i, n) data[i] *= factor; }
template <class T> __global__ void increment(T* data, size_t n) { FOR_EACH(i, n) data[i] += 1; }

template <class T> __global__ void add(const T* a, const T* b, T* out, size_t n) {
  FOR_EACH(i, n) out[i] = a[i] + b[i];
}

template <class T> __global__ void subtract(const T* a, const T* b, T* out, size_t n) {
  FOR_EACH(i, n) out[i] = a[i] - b[i];
}
