#version 330 core
#include <attributes>  // SHAFT in games/reef/view/place/water.py
#include "lib/corner.glsl"
#include <frame>

const vec3 LIGHT = vec3(0.13, 0.19, 0.17);

uniform float u_length;

out vec2 v_place;  // across it from -1 to 1, and up it from 0 to 1
flat out vec3 v_light;

// A band of light along the sun's rays, turned to face the eye.
void main() {
    vec2 corner = strip_corner();
    vec3 foot = vec3(in_foot.x + 3.0 * sin(frame.time * 0.07 + in_phase), -2.0, in_foot.y);
    vec3 along = normalize(frame.to_sun * vec3(1.0, 1.0, 0.4));
    vec3 across = cross(along, frame.eye - foot);
    across /= max(length(across), 1e-3);
    v_place = vec2(corner.x * 2.0 - 1.0, corner.y);
    float shimmer = 0.65 + 0.35 * sin(frame.time * 0.45 + in_phase);
    // Seen from the side, they give way to the beams of the water overhead.
    float from_above = 0.3 + 0.7 * smoothstep(8.0, 30.0, frame.eye.y);
    v_light = LIGHT * shimmer * from_above * smoothstep(10.0, 34.0, distance(foot.xz, frame.eye.xz));
    vec3 world = foot + along * (u_length * corner.y) + across * (v_place.x * in_width * (1.2 - 0.5 * corner.y));
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
