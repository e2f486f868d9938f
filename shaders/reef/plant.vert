#version 330 core
#include "grain.glsl"
#include "instance.glsl"
#include "reef/water.glsl"

const float TEXEL = 0.24;

in vec3 in_normal;
in vec3 in_color;
in float in_material;
in float in_glow;
in vec3 in_tint;

out vec3 v_color;
out vec2 v_uv;
flat out vec2 v_grain;

void main() {
    vec3 world = resting_position() + sway();
    vec3 color = lit(in_color * in_tint, rotated(in_normal), in_glow);
    v_color = mix(color, frame.fog_color, mix(0.16, 1.0, water_fog(world)));
    v_uv = grain_uv(in_position * in_scale, in_normal, TEXEL) + in_phase;
    v_grain = vec2(in_material, grain_detail(world, TEXEL) * (1.0 - water_fog(world)));
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
