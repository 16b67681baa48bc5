uniform highp sampler2D table;

// One of the three parts of a body's record.
vec4 record(int body, int part) {
  return texelFetch(table, ivec2((body & (RECORDS_PER_ROW - 1)) * 3 + part, body / RECORDS_PER_ROW), 0);
}

// Where this vertex lies in its quad, from -1 to 1.
vec2 quadCorner() {
  return vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1) * 2.0 - 1.0;
}
