#version 330 core
#include <attributes>  // BODY in render/passes/sky.py
#include "lib/corner.glsl"
#include "lib/sky_picture.glsl"

const float RADIUS = 0.036;  // in radians
const float HALO = 3.0;      // in radii

out vec2 v_from_centre;  // in radii
out vec3 v_direction;
flat out vec4 v_color;
flat out vec2 v_body;  // 1 for the moon, and its bearing in turns

void main() {
    vec3 centre = in_is_moon > 0.5 ? frame.moon_position : frame.sun_position;
    vec3 right = normalize(vec3(-centre.z, 0.0, centre.x + 1e-6));
    float strength = in_is_moon > 0.5 ? frame.lamps : 1.0;
    strength *= (1.0 - frame.rain) * (1.0 - 0.6 * frame.mist) * step(-0.05, centre.y);
    v_from_centre = (strip_corner() * 2.0 - 1.0) * HALO * step(0.001, strength);
    v_direction = centre + mat2x3(right, cross(right, centre)) * v_from_centre * RADIUS;

    vec3 sun = mix(vec3(1.55, 1.42, 1.05), vec3(1.6, 1.55, 1.4), smoothstep(0.0, 0.35, centre.y));
    v_color = vec4(in_is_moon > 0.5 ? vec3(1.08, 1.14, 1.25) : sun, 1.0) * strength;
    v_body = vec2(in_is_moon, atan(right.z, right.x) / TURN);
    gl_Position = frame.view_projection * vec4(frame.eye + v_direction * 400.0, 1.0);
    gl_Position.z = 0.0;
}
