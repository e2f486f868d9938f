#version 330 core
#include "lib/instance.glsl"
#include "lib/shadow_space.glsl"

uniform vec4 u_bounds;  // of a static map, which may not yet be the frame's

void main() {
#ifdef DYNAMIC
    vec3 position = shadow_space(resting_position() + sway(), frame.dynamic_shadow_bounds);
#else
    vec3 position = shadow_space(resting_position(), u_bounds);
#endif
    gl_Position = vec4(position * 2.0 - 1.0, 1.0);
}
