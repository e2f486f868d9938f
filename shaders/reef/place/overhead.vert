#version 330 core
#include <frame>
#include "lib/corner.glsl"

out vec3 v_ray;

// The screen down to just under the horizon, with the direction that each corner looks in.
void main() {
    vec2 corner = strip_corner() * 2.0 - 1.0;
    vec2 spread = frame.resolution / (2.0 * frame.pixels_per_unit);
    vec3 ahead = cross(frame.up, frame.right);
    corner.y = max(corner.y, min((-0.03 - ahead.y) / max(frame.up.y * spread.y, 1e-3), 1.0));
    v_ray = ahead + frame.right * (spread.x * corner.x) + frame.up * (spread.y * corner.y);
    gl_Position = vec4(corner, 0.0, 1.0);
}
