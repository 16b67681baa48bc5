precision mediump float;

uniform vec3 haze;
uniform vec3 ground;
in vec3 color;
// How far toward the horizon, how far toward the floor's near end, and how far from the floor.
// Mist gathers at both ends, and lies low.
in vec3 mistPlace;
out vec4 pixel;

void main() {
  vec2 away = clamp(mistPlace.xy, 0.0, 1.0);
  vec2 mist = away * away * max(1.0 - abs(mistPlace.z), 0.0);
  pixel = vec4(mix(mix(color, haze, mist.x), ground, mist.y), 1.0);
}
