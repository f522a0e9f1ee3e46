// Here a point is a place on a face, and z counts the faces, six to a layer. It is sampled from the centre of the cube.
__device__ float3 direction(float x, float y, int face) {
  const float s = 2 * x - 1, t = 2 * y - 1;
  const float3 faces[] = {{1, -t, -s}, {-1, -t, s}, {s, 1, t}, {s, -1, -t}, {s, -t, 1}, {-s, -t, -1}};
  return faces[face];
}
#define TAKE_DIRECTION                           \
  TAKE_POINT;                                    \
  const float3 d = direction(x, y, int(z) % 6);  \
  const int layer = int(z) / 6

SAMPLER(sample_cube) {
  TAKE_DIRECTION;
  result = layered ? texCubemapLayered<V>(texture, d.x, d.y, d.z, layer) : texCubemap<V>(texture, d.x, d.y, d.z);
}

SAMPLER(sample_cube_level) {
  TAKE_DIRECTION;
  if (layered) result = texCubemapLayeredLod<V>(texture, d.x, d.y, d.z, layer, level);
  else result = texCubemapLod<V>(texture, d.x, d.y, d.z, level);
}

SAMPLER(sample_cube_gradient) {
  TAKE_DIRECTION;
  if (layered) result = texCubemapLayeredGrad<V>(texture, d.x, d.y, d.z, layer, float4{}, float4{});
  else result = texCubemapGrad<V>(texture, d.x, d.y, d.z, float4{}, float4{});
}
