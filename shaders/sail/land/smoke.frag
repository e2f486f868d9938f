#version 330 core
#include "lib/output.glsl"
#include "sail/billow.glsl"

in vec2 v_texel;
flat in vec2 v_puff;
flat in vec3 v_pose;
flat in vec4 v_lit;
flat in vec3 v_shaded;

void main() {
    vec2 at = (floor(v_texel) + 0.5) / v_puff.x;
    vec2 puff = v_puff.y > 0.5 ? vec2(abs(at.x) + abs(at.y) < 1.0) : billow(at, v_pose);
    output_color(vec4(mix(v_shaded, v_lit.rgb, puff.y), 1.0) * (v_lit.a * puff.x));
}
