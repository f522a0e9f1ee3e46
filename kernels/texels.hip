// Texel<T, N> is the vector type with N channels of T, as textures and surfaces take it.
#include <cstdint>

template <class T, int N> struct TexelType;
#define TEXEL_TYPES(T, name)                                    \
  template <> struct TexelType<T, 1> { using type = name##1; }; \
  template <> struct TexelType<T, 2> { using type = name##2; }; \
  template <> struct TexelType<T, 4> { using type = name##4; };
TEXEL_TYPES(int8_t, char)
TEXEL_TYPES(uint8_t, uchar)
TEXEL_TYPES(int16_t, short)
TEXEL_TYPES(uint16_t, ushort)
TEXEL_TYPES(int32_t, int)
TEXEL_TYPES(uint32_t, uint)
TEXEL_TYPES(float, float)
template <class T, int N> using Texel = typename TexelType<T, N>::type;

// Where a thread is in an image, of which each block is one row.
__device__ inline int texel_index() { return (blockIdx.z * gridDim.y + blockIdx.y) * blockDim.x + threadIdx.x; }
