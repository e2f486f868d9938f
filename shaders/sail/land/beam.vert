#version 330 core
#include <attributes>  // BEAM in view/land/drawables.py
#include "lib/corner.glsl"
#include "lib/fog.glsl"

// A lighthouse's beam: a ribbon that turns its face to the eye.

out vec3 v_beam;  // the fraction of its length, the distance from its axis, and its half width
flat out float v_strength;

void main() {
    float angle = frame.time * 0.55 + 2.6;
    vec3 way = normalize(vec3(cos(angle), -0.16, sin(angle))), to_eye = frame.eye - in_origin;
    vec3 across = cross(way, to_eye);
    float spread = max(length(across), 1e-3);
    vec2 corner = strip_corner();
    float half_width = mix(0.9, 7.0, corner.y), aside = (corner.x * 2.0 - 1.0) * half_width;
    vec3 world = in_origin + way * BEAM_LENGTH * corner.y + across / spread * aside;

    v_is_landmark = 1.0;
    v_beam = vec3(corner.y, aside, half_width);
    // It fades as it comes end on, where a ribbon would flip over.
    v_strength = frame.lamps * (1.0 - fog_at(in_origin)) * (1.0 - hull_down(in_origin));
    v_strength *= smoothstep(0.03, 0.3, spread / max(length(to_eye), 1e-3));
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
