#version 330 core
#include "lib/detail.glsl"
#include "lib/output.glsl"

// For plants and creatures, which are lit and fogged per vertex.

uniform sampler2DArray u_detail;

in vec3 v_color;
in vec2 v_uv;
flat in vec2 v_detail;  // the layer, and its strength

void main() {
#ifdef DETAILED
    output_color(vec4(v_color * detail_factor(u_detail, v_uv, v_detail.x, v_detail.y), 1.0));
#else
    output_color(vec4(v_color, 1.0));
#endif
}
