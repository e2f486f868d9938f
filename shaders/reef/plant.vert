#version 330 core
#include "instance.glsl"
#include "reef/water.glsl"

in vec3 in_normal;
in vec3 in_color;
in float in_glow;
in vec3 in_tint;

out vec3 v_color;

void main() {
    vec3 world = resting_position() + sway();
    vec3 color = lit(in_color * in_tint, rotated(in_normal), in_glow);
    v_color = mix(color, frame.fog_color, mix(0.16, 1.0, water_fog(world)));
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
