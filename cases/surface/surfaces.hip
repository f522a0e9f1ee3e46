// Each thread moves the texel at its own place. A surface counts x in bytes.
enum Shape { ROW, PLANE, VOLUME, LAYERED_ROW, LAYERED_PLANE, CUBE };

template <class V> __device__ V load(hipSurfaceObject_t surface, int shape) {
  const int x = threadIdx.x * sizeof(V), y = blockIdx.y, z = blockIdx.z;
  V texel;
  if (shape == ROW) surf1Dread(&texel, surface, x);
  if (shape == PLANE) surf2Dread(&texel, surface, x, y);
  if (shape == VOLUME) surf3Dread(&texel, surface, x, y, z);
  if (shape == LAYERED_ROW) surf1DLayeredread(&texel, surface, x, z);
  if (shape == LAYERED_PLANE) surf2DLayeredread(&texel, surface, x, y, z);
  if (shape == CUBE) surfCubemapread(&texel, surface, x, y, z);
  return texel;
}

template <class V> __device__ void store(V texel, hipSurfaceObject_t surface, int shape) {
  const int x = threadIdx.x * sizeof(V), y = blockIdx.y, z = blockIdx.z;
  if (shape == ROW) surf1Dwrite(texel, surface, x);
  if (shape == PLANE) surf2Dwrite(texel, surface, x, y);
  if (shape == VOLUME) surf3Dwrite(texel, surface, x, y, z);
  if (shape == LAYERED_ROW) surf1DLayeredwrite(texel, surface, x, z);
  if (shape == LAYERED_PLANE) surf2DLayeredwrite(texel, surface, x, y, z);
  if (shape == CUBE) surfCubemapwrite(texel, surface, x, y, z);
}

// Each end is a surface, or if that is null a buffer.
template <class T, int N>
__global__ void move(hipSurfaceObject_t to, T* to_buffer, hipSurfaceObject_t from, const T* from_buffer, int shape) {
  using V = Texel<T, N>;
  const V texel = from ? load<V>(from, shape) : reinterpret_cast<const V*>(from_buffer)[texel_index()];
  if (to) store(texel, to, shape);
  else reinterpret_cast<V*>(to_buffer)[texel_index()] = texel;
}
