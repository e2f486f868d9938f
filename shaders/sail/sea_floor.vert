#version 330 core
#include <attributes>  // VERTEX in render/scene/mesh.py
#include "sail/fog.glsl"

out vec3 v_world;
flat out vec3 v_color;
flat out vec3 v_haze_rate;

void main() {
    v_world = in_position;
    v_color = in_color * unshadowed(in_normal, 0.0);
    // The fog's strongest color comes first: an even mix of dark and pale would pass through grey.
    vec3 fog = frame.fog_color;
    v_haze_rate = 1.5 - 1.6 * (max(fog.r, max(fog.g, fog.b)) - fog);
    gl_Position = frame.view_projection * vec4(in_position, 1.0);
}
