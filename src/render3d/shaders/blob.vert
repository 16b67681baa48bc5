out vec2 offset;
out vec4 paint;

void main() {
  int body = gl_VertexID >> 2;
  vec4 centre = record(body, 0);
  vec4 sizeAndOpacity = record(body, 1);
  vec4 tintAndStrength = record(body, 2);
  offset = quadCorner();
  paint = vec4(tintAndStrength.rgb * tintAndStrength.a, sizeAndOpacity.w);
  gl_Position = fieldToClip * vec4(centre.xy + offset * sizeAndOpacity.xy, centre.z, 1.0);
  // A shadow lies under the bodies. A halo is light in the eye, and lies over them.
  if (paint.a == 0.0) gl_Position.z = -0.99 * gl_Position.w;
}
