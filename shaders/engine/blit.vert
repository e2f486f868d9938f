#version 330 core
#include "lib/corner.glsl"

out vec2 v_uv;

// One triangle, large enough to cover the viewport.
void main() {
    v_uv = strip_corner() * 2.0;
    gl_Position = vec4(v_uv * 2.0 - 1.0, 0.0, 1.0);
}
