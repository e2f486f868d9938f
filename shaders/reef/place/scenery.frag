#version 330 core
#include "lib/detail.glsl"
#include "lib/dither.glsl"
#include "lib/output.glsl"
#include "lib/shadow.glsl"

uniform sampler2DArray u_detail;

in vec3 v_color;
in vec2 v_uv;
flat in vec2 v_detail;  // the layer, and its strength
in vec4 v_shadow;
flat in float v_solid;

void main() {
#ifdef ROCK
    if (v_solid <= dither(ivec2(gl_FragCoord.xy))) discard;
#endif
    vec3 color = v_color;
#ifdef DETAILED
    color *= detail_factor(u_detail, v_uv, v_detail.x, v_detail.y);
#endif
#ifdef HAS_STATIC_SHADOWS
    color *= 1.0 - v_shadow.w * (1.0 - static_visibility(v_shadow.xyz, v_shadow.xy));
#endif
    output_color(vec4(color, 1.0));
}
