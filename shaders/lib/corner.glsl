// The corners of a unit square, for a triangle strip that has no vertex buffer.
vec2 strip_corner() {
    return vec2(gl_VertexID & 1, gl_VertexID >> 1);
}
