// Each thread reads the texel at its own place.
template <class T, int N> __global__ void fetch(T* out, hipTextureObject_t texture, int first) {
  reinterpret_cast<Texel<T, N>*>(out)[threadIdx.x] = tex1Dfetch<Texel<T, N>>(texture, first + threadIdx.x);
}

template <class T, int N> __global__ void read_row(T* out, hipTextureObject_t texture) {
  reinterpret_cast<Texel<T, N>*>(out)[texel_index()] = tex1D<Texel<T, N>>(texture, threadIdx.x + 0.5f);
}

template <class T, int N> __global__ void read_plane(T* out, hipTextureObject_t texture) {
  reinterpret_cast<Texel<T, N>*>(out)[texel_index()] = tex2D<Texel<T, N>>(texture, threadIdx.x + 0.5f, blockIdx.y + 0.5f);
}

template <class T, int N> __global__ void read_layers(T* out, hipTextureObject_t texture) {
  using V = Texel<T, N>;
  const float x = threadIdx.x + 0.5f, y = blockIdx.y + 0.5f;
  reinterpret_cast<V*>(out)[texel_index()] =
      gridDim.y == 1 ? tex1DLayered<V>(texture, x, blockIdx.z) : tex2DLayered<V>(texture, x, y, blockIdx.z);
}
