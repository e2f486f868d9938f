#version 330 core
#include <frame>
#include "lib/corner.glsl"

out vec2 v_screen;  // from -1 to 1
out vec3 v_ray;

void main() {
    v_screen = strip_corner() * 2.0 - 1.0;
    vec2 slope = v_screen * frame.resolution * 0.5 / frame.pixels_per_unit;
    v_ray = cross(frame.up, frame.right) + frame.right * slope.x + frame.up * slope.y;
    gl_Position = vec4(v_screen, 0.0, 1.0);
}
