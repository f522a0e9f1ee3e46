// Each thread samples a texture at one point: x, y, and z or the layer.
#define SAMPLER(name) \
  template <class T>  \
  __global__ void name(T* out, hipTextureObject_t texture, const float* points, int axes, bool layered, float level)
#define TAKE_POINT                                                                                       \
  using V = Texel<T, 4>;                                                                                 \
  const float x = points[3 * threadIdx.x], y = points[3 * threadIdx.x + 1], z = points[3 * threadIdx.x + 2]; \
  V& result = reinterpret_cast<V*>(out)[threadIdx.x]

SAMPLER(sample) {
  TAKE_POINT;
  if (axes == 1) result = layered ? tex1DLayered<V>(texture, x, int(z)) : tex1D<V>(texture, x);
  if (axes == 2) result = layered ? tex2DLayered<V>(texture, x, y, int(z)) : tex2D<V>(texture, x, y);
  if (axes == 3) result = tex3D<V>(texture, x, y, z);
}

SAMPLER(sample_level) {
  TAKE_POINT;
  if (axes == 1) result = layered ? tex1DLayeredLod<V>(texture, x, int(z), level) : tex1DLod<V>(texture, x, level);
  if (axes == 2) result = layered ? tex2DLayeredLod<V>(texture, x, y, int(z), level) : tex2DLod<V>(texture, x, y, level);
  if (axes == 3) result = tex3DLod<V>(texture, x, y, z, level);
}

SAMPLER(sample_gradient) {
  TAKE_POINT;
  const float2 flat{};
  if (axes == 1) result = layered ? tex1DLayeredGrad<V>(texture, x, int(z), 0, 0) : tex1DGrad<V>(texture, x, 0, 0);
  if (axes == 2 && layered) result = tex2DLayeredGrad<V>(texture, x, y, int(z), flat, flat);
  if (axes == 2 && !layered) result = tex2DGrad<V>(texture, x, y, flat, flat);
  if (axes == 3) result = tex3DGrad<V>(texture, x, y, z, float4{}, float4{});
}
