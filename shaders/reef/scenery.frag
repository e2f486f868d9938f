#version 330 core
#include "lib/dither.glsl"
#include "lib/output.glsl"
#include "lib/shadow.glsl"
#include "reef/vertex_lit.glsl"

in vec4 v_shadow;
flat in float v_solid;

void main() {
#ifdef ROCK
    if (v_solid <= dither(ivec2(gl_FragCoord.xy))) discard;
#endif
    vec3 color = detailed_color();
#ifdef HAS_STATIC_SHADOWS
    color *= 1.0 - v_shadow.w * (1.0 - static_visibility(v_shadow.xyz, v_shadow.xy));
#endif
    output_color(vec4(color, 1.0));
}
