in vec3 position;
in vec3 normal;
in vec4 ink;
in vec4 centreAndSpin;
in vec4 scaleAndBank;
in vec4 tintAndGlow;
out vec3 color;

void main() {
  vec3 offset = position * scaleAndBank.xyz;
  vec3 facing = normal;
#ifdef TURNS
  mat3 turn = turning(centreAndSpin.w, scaleAndBank.w * lift);
  offset = turn * offset;
  facing = turn * facing;
#endif
  color = shade(ink.rgb * tintAndGlow.rgb, facing, max(ink.a, tintAndGlow.a));
  gl_Position = fieldToClip * vec4(centreAndSpin.xyz + offset, 1.0);
}
