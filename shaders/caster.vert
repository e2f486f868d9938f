#version 330 core
#include "instance.glsl"
#include "shadow_space.glsl"

uniform vec4 u_window;
uniform float u_sway;  // 0 for a map that is kept between frames

void main() {
    vec3 world = resting_position() + sway() * u_sway;
    gl_Position = vec4(shadow_space(world, u_window) * 2.0 - 1.0, 1.0);
}
