uniform vec3 eye;
out vec3 color;
out vec3 mistPlace;

// Walls darken toward their foot.
const float FOOT_EXPOSURE = 0.55;

void main() {
  int quad = gl_VertexID >> 2;
  int body = quad / QUADS_PER_BODY;
  vec4 centreAndSpin = record(body, 0);
  vec4 sizeAndBank = record(body, 1);
  vec4 tintAndGlow = record(body, 2);
  // A box of no length is a wall, which shows only the face that looks down the field.
  int face = QUADS_PER_BODY == 1 && sizeAndBank.y == 0.0 ? 2 : quad - body * QUADS_PER_BODY;
  mat3 turn = turning(centreAndSpin.w, sizeAndBank.w * lift);

  // No more than three faces of a box can be seen, so each quad becomes whichever of a pair faces the eye.
  vec3 toward = step(0.0, (eye - centreAndSpin.xyz) * turn) * 2.0 - 1.0;
  vec3 corner = vec3(quadCorner(), 1.0);
  vec3 axis = vec3(face == 1, face == 2, face == 0);
  corner = (axis.z * corner + axis.x * corner.zxy + axis.y * corner.yzx) * toward;

  vec3 place = centreAndSpin.xyz + turn * (corner * sizeAndBank.xyz * 0.5);
  float exposure = axis.z > 0.0 || corner.z > 0.0 ? 1.0 : mix(FOOT_EXPOSURE, 1.0, tintAndGlow.a);
  color = shade(tintAndGlow.rgb * exposure, turn * (axis * toward), tintAndGlow.a);
  float pastField = (place.y - FIELD_HEIGHT) / (GROUND_BOTTOM - FIELD_HEIGHT);
  mistPlace = vec3(place.y / HORIZON_Y, pastField, (place.z - FLOOR_Z) / MIST_HEIGHT);
  gl_Position = fieldToClip * vec4(place, 1.0);
}
