in vec3 position;
in vec3 paint;
out vec3 color;
out float pastField;

void main() {
  float y = clamp(position.y, 0.0, RIBBONS_BOTTOM);
  color = paint;
  pastField = (y - FIELD_HEIGHT) / (RIBBONS_BOTTOM - FIELD_HEIGHT);
  gl_Position = fieldToClip * vec4(position.x, y, position.z, 1.0);
}
