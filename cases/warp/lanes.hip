#include <hip/hip_fp16.h>
using long_t = long;
using ulong_t = unsigned long;
using half2_t = __half2;
using Word = unsigned long long;

__device__ int rank() { return ((blockIdx.x * blockDim.z + threadIdx.z) * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x; }
__device__ int count() { return gridDim.x * blockDim.z * blockDim.y * blockDim.x; }

// Values of every type travel as the low bytes of a word.
template <class T> __device__ T from_word(Word word) { T value; memcpy(&value, &word, sizeof value); return value; }
template <class T> __device__ Word to_word(T value) { Word word = 0; memcpy(&word, &value, sizeof value); return word; }

// The four shuffles, each into a row. A width of 0 stands for the default.
#define SHUFFLES(suffix, ...)                                                                                     \
  T value = from_word<T>(in[rank()]);                                                                             \
  int width = widths[rank()], by = arguments[rank()];                                                             \
  SHUFFLE(0, __shfl##suffix, __VA_ARGS__) SHUFFLE(1, __shfl_up##suffix, __VA_ARGS__)                              \
  SHUFFLE(2, __shfl_down##suffix, __VA_ARGS__) SHUFFLE(3, __shfl_xor##suffix, __VA_ARGS__)
#define SHUFFLE(row, name, ...) \
  out[row * count() + rank()] = to_word<T>(width ? name(__VA_ARGS__, by, width) : name(__VA_ARGS__, by));
