#version 330 core
#include "lib/output.glsl"

// In `fast` this runs for nearly every pixel, and all the work has been done for each texel.

uniform sampler2D u_cache;

in vec2 v_uv;

void main() {
    output_color(texture(u_cache, v_uv));
}
