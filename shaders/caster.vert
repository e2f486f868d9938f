#version 330 core
#include "instance.glsl"
#include "shadow_space.glsl"

uniform vec4 u_window;  // centre x and z, 1 / width, and 1 if models sway in this map

void main() {
    vec3 world = resting_position() + sway() * u_window.w;
    gl_Position = vec4(shadow_space(world, u_window) * 2.0 - 1.0, 1.0);
}
