precision mediump float;

uniform vec3 ground;
in vec3 color;
in float pastField;
out vec4 pixel;

void main() {
  pixel = vec4(mix(color, ground, clamp(pastField, 0.0, 1.0)), 1.0);
}
