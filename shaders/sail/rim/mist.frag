#version 330 core
#include "lib/output.glsl"
#include "sail/billow.glsl"

const vec3 SHADE = vec3(0.72, 0.83, 0.95);

in vec2 v_texel;
in float v_above_sea;
flat in vec4 v_color;
flat in vec4 v_pose;

void main() {
    vec2 puff = billow((floor(v_texel) + 0.5) * v_pose.w, v_pose.xyz);
    output_color(vec4(v_color.rgb * mix(SHADE, vec3(1.0), puff.y), 1.0) * (v_color.a * puff.x * step(0.0, v_above_sea)));
}
