#version 330 core
#include "lib/detail.glsl"
#include "lib/output.glsl"
#include "lib/shadow.glsl"

uniform sampler2DArray u_detail;

in vec3 v_color;
in vec2 v_uv;
in vec3 v_shadow;
flat in vec4 v_shade;
flat in float v_detail_strength;

void main() {
    vec3 light = mix(v_shade.rgb, vec3(1.0), static_visibility(v_shadow, v_shadow.xy));
    output_color(vec4(v_color * light * detail_factor(u_detail, v_uv, v_shade.a, v_detail_strength), 1.0));
}
