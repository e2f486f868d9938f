#version 330 core
#include <attributes>  // VERTEX in games/reef/view/place/floor.py
#include "lib/shadow_space.glsl"
#include "reef/fog.glsl"

const float SAND_METRES = 24.0;  // across its texture
const vec3 SHADE = vec3(0.26, 0.4, 0.56), SUNLIT = vec3(0.92, 0.84, 0.8);  // low down
const float CAUSTIC_TILES = 12.0;  // across the picture

uniform vec2 u_extent;  // 1 / the picture's size in metres
uniform float u_blend;  // from one frame of the caustics to the next

out vec2 v_uv;
out vec2 v_caustic_uv;
flat out vec2 v_frames;  // the weights of two: llvmpipe reads these faster than uniforms
out vec3 v_light;        // what is left of it after the water
out vec3 v_haze;
#ifdef NEAR
out vec3 v_sand;  // its place, and its strength
out vec3 v_shadow;
#endif

void main() {
    v_uv = in_position.xz * u_extent + 0.5;
    v_caustic_uv = in_position.xz * (u_extent.x * CAUSTIC_TILES);
    vec2 outside = abs(v_uv - 0.5);
    float clear = (1.0 - water_fog(in_position)) * (1.0 - smoothstep(0.42, 0.52, max(outside.x, outside.y)));
    v_frames = vec2(1.0 - u_blend, u_blend) * (1.0 + 1.4 * IMMERSION);
#ifndef NEAR
    v_light = spotlight(in_position) * clear;
    v_haze = frame.fog_color * (1.0 - clear);
#else
    Veil water = veil(in_position, 1.0 - clear);
    v_light = water.clear * spotlight(in_position) * mix(vec3(1.0), mix(SHADE, SUNLIT, sun_pool(in_position)), IMMERSION);
    v_haze = water.haze;
    vec3 to_eye = frame.eye - in_position;
    float pixels = frame.pixels_per_unit * abs(to_eye.y) / dot(to_eye, to_eye);  // in a metre
    v_sand = vec3(in_position.xz / SAND_METRES, smoothstep(1.5, 7.0, pixels) * (0.4 + 0.6 * max(IMMERSION, smoothstep(8.0, 24.0, pixels))));
    v_shadow = shadow_space(in_position, frame.static_shadow_bounds, frame.shadow_runs.xy);
#endif
    gl_Position = frame.view_projection * vec4(in_position, 1.0);
}
