in vec3 position;
in vec3 paint;
out vec3 color;

void main() {
  color = paint;
  gl_Position = fieldToClip * vec4(position.x, clamp(position.y, 0.0, FIELD_HEIGHT), position.z, 1.0);
}
