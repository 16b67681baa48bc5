precision mediump float;

uniform vec3 haze;
in vec3 color;
// How far toward the horizon, and how far from the floor. Mist gathers there and lies low.
in vec2 mistPlace;
out vec4 pixel;

void main() {
  float away = clamp(mistPlace.x, 0.0, 1.0);
  float mist = away * away * max(1.0 - abs(mistPlace.y), 0.0);
  pixel = vec4(mix(color, haze, mist), 1.0);
}
