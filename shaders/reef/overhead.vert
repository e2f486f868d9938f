#version 330 core
#include <frame>
#include "lib/corner.glsl"

out vec3 v_ray;

// The whole screen, with the direction that each corner looks in.
void main() {
    vec2 corner = strip_corner() * 2.0 - 1.0;
    vec2 spread = corner * frame.resolution / (2.0 * frame.pixels_per_unit);
    v_ray = cross(frame.up, frame.right) + frame.right * spread.x + frame.up * spread.y;
    gl_Position = vec4(corner, 0.0, 1.0);
}
