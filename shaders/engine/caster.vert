#version 330 core
#include "lib/instance.glsl"
#include "lib/shadow_space.glsl"

uniform vec4 u_bounds;  // as in the frame's shadow bounds
uniform float u_sway;   // 1 if meshes sway in this map

void main() {
    vec3 world = resting_position() + sway() * u_sway;
    gl_Position = vec4(shadow_space(world, u_bounds) * 2.0 - 1.0, 1.0);
}
