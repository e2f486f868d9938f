#version 330 core
#include <attributes>  // DROP in render/passes/rain.py
#include "lib/lighting.glsl"

// A drop is one thin triangle. The box of rain follows the camera, and wraps its drops round,
// so that each keeps its place in the world.

const float SHUTTER = 0.038;  // seconds of its fall that a streak shows

uniform float u_gale;  // 0 or 1

out vec4 v_color;

void main() {
    vec3 velocity = vec3(WIND.x * 2.5, -34.0 - 10.0 * fract(in_place.w * 17.0), WIND.y * 2.5);
    velocity.x += 30.0 * u_gale;
    float box = mix(64.0, 52.0, u_gale);
    vec3 centre = frame.eye + cross(frame.up, frame.right) * box * mix(0.55, 1.25, u_gale);
    vec3 within = fract(in_place.xyz + (velocity * mod(frame.time, 600.0) - centre) / box) - 0.5;
    vec3 head = centre + within * box;

    float away = distance(head, frame.eye);
    vec3 aside = cross(velocity, head - frame.eye);
    aside *= inversesqrt(max(dot(aside, aside), 1e-6)) * max(0.045 + 0.015 * u_gale, 0.8 * away / frame.pixels_per_unit);
    vec3 world = gl_VertexID == 0 ? head - velocity * SHUTTER : head + aside * float(gl_VertexID * 2 - 3);

    vec3 from_edge = smoothstep(0.0, 0.1, 0.5 - abs(within));
    float opacity = from_edge.x * from_edge.y * from_edge.z * smoothstep(4.0, 12.0, away);
    opacity *= clamp((frame.rain * 1.1 - in_place.w) * 10.0, 0.0, 1.0) * step(0.0, head.y);
    v_color = vec4(frame.fog_color * 1.15 + 0.16 + 0.42 * u_gale, 0.8) * ((0.42 + 0.04 * u_gale) * opacity);
    gl_Position = opacity > 0.0 ? frame.view_projection * vec4(world, 1.0) : vec4(0.0, 0.0, 2.0, 1.0);
}
