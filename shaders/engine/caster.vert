#version 330 core
#include "lib/instance.glsl"
#include "lib/shadow_space.glsl"

uniform vec4 u_bounds;  // of a static map, which may not yet be the frame's
uniform vec2 u_run;

void main() {
#ifdef DYNAMIC
    vec3 position = dynamic_shadow_space(resting_position() + sway());
#else
    vec3 position = shadow_space(resting_position(), u_bounds, u_run);
#endif
    gl_Position = vec4(position * 2.0 - 1.0, 1.0);
}
