precision highp float;

#ifdef CASTS_SHADOW
uniform mat4 projectionMatrix;
uniform mat4 modelViewMatrix;
#define fieldToClip (projectionMatrix * modelViewMatrix)
#else
uniform mat4 fieldToClip;
#endif
// How far the picture has risen out of 2D, and the light of a flash.
uniform float lift;
uniform vec3 flash;

// A face that looks straight up from the field gets exactly its own colour, as it has in 2D.
const vec3 LIGHT = vec3(-0.2, 0.12, 0.48);
const float AMBIENT = 0.52;
// Glowing things are brighter than white, which the bloom picks out.
const float GLOW_BOOST = 0.3;

vec3 shade(vec3 color, vec3 normal, float glow) {
  float light = max(AMBIENT + dot(normal, LIGHT), 0.3);
  return color * mix(light, 1.0 + GLOW_BOOST * lift, glow * glow) + flash;
}

mat3 turning(float spin, float bank) {
  vec2 s = sin(vec2(spin, bank));
  vec2 c = cos(vec2(spin, bank));
  return mat3(c.x, s.x, 0.0, -s.x, c.x, 0.0, 0.0, 0.0, 1.0) * mat3(c.y, 0.0, -s.y, 0.0, 1.0, 0.0, s.y, 0.0, c.y);
}
