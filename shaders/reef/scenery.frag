#version 330 core
#include "lib/output.glsl"
#include "lib/shadow.glsl"
#include "reef/vertex_lit.glsl"

in vec4 v_shadow;

void main() {
    vec3 color = detailed_color();
#ifdef HAS_STATIC_SHADOWS
    color *= 1.0 - v_shadow.w * (1.0 - static_visibility(v_shadow.xyz, v_shadow.xy));
#endif
    output_color(vec4(color, 1.0));
}
