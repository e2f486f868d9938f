#version 330 core
#include "lighting.glsl"

in vec3 in_position;
in vec3 in_normal;
in vec3 in_color;

out vec3 v_world;
flat out vec3 v_color;
flat out vec3 v_haze_rate;

void main() {
    v_world = in_position;
    v_color = in_color * (hemisphere_light(in_normal) + direct_light(in_normal));
    // The fog's strongest colour comes first: an even mix of dark and pale would pass through grey.
    vec3 fog = frame.fog_color;
    v_haze_rate = 1.5 - 1.6 * (max(fog.r, max(fog.g, fog.b)) - fog);
    gl_Position = frame.view_projection * vec4(in_position, 1.0);
}
