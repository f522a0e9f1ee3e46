// Texture references, which CUDA 12 removed. Each thread reads the texel at its own place.
texture<float, 1> row;
texture<float, 2> plane;
texture<float, 3> float_volume;
texture<int, 3> int_volume;
texture<char, 3> char_volume;
texture<char, 1, hipReadModeNormalizedFloat> signed_fractions;
texture<unsigned char, 1, hipReadModeNormalizedFloat> unsigned_fractions;

extern "C" __global__ void fetch(float* out) { out[threadIdx.x] = tex1Dfetch(row, threadIdx.x); }
extern "C" __global__ void read_row(float* out) { out[threadIdx.x] = tex1D(row, threadIdx.x); }
extern "C" __global__ void read_plane(float* out) { out[texel_index()] = tex2D(plane, threadIdx.x, blockIdx.y); }

__global__ void read_volumes(float* floats, int* ints, signed char* chars) {
  floats[texel_index()] = tex3D(float_volume, threadIdx.x, blockIdx.y, blockIdx.z);
  ints[texel_index()] = tex3D(int_volume, threadIdx.x, blockIdx.y, blockIdx.z);
  chars[texel_index()] = tex3D(char_volume, threadIdx.x, blockIdx.y, blockIdx.z);
}

__global__ void read_fractions(float* with_sign, float* without) {
  const float x = (threadIdx.x + 0.75f) / blockDim.x;
  with_sign[threadIdx.x] = tex1D(signed_fractions, x);
  without[threadIdx.x] = tex1D(unsigned_fractions, x);
}
