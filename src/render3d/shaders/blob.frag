precision mediump float;

in vec2 offset;
in vec4 paint;
out vec4 pixel;

void main() {
  float falloff = max(1.0 - dot(offset, offset), 0.0);
  pixel = vec4(paint.rgb * falloff * falloff * falloff, paint.a * min(falloff * 2.0, 1.0));
}
