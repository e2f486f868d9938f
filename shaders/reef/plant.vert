#version 330 core
#include "lib/detail.glsl"
#include "lib/instance.glsl"
#include "reef/fog.glsl"

const float TEXEL = 0.24;

out vec3 v_color;
out vec2 v_uv;
flat out vec2 v_detail;

void main() {
    vec3 world = resting_position() + sway();
    vec3 color = in_color * in_tint * unshadowed(rotated(in_normal), in_emissive);
    v_color = mix(color, frame.fog_color, mix(0.16, 1.0, water_fog(world)));
    v_uv = detail_uv(in_position * in_scale, in_normal, TEXEL) + in_phase;
    v_detail = vec2(in_detail, detail_strength(world, TEXEL) * (1.0 - water_fog(world)));
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
