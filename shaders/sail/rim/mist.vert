#version 330 core
#include <attributes>  // PUFF in games/sail/view/rim/layout.py
#include "lib/corner.glsl"
#include "sail/rim/depths.glsl"

const float LIFE_SECONDS = 4.2;

out vec2 v_texel;
out float v_above_sea;
flat out vec4 v_color;
flat out vec4 v_puff;  // its radii in texels, its age from 0 to 1, and a seed

// A puff swells where the water lands, rises, and drifts off on the wind.
void main() {
    float lives = frame.time / (LIFE_SECONDS * (0.8 + 0.4 * fract(in_phase * 7.0))) + in_phase;
    float age = fract(lives), radius = in_radius * sqrt(age) * (1.5 - 0.35 * age);
    vec3 centre = in_foot + vec3(WIND.x * age, 0.3 * in_radius + in_rise * age, WIND.y * age);
    float tallness = in_rise > 2.5 * in_radius ? 1.0 + 0.7 * frame.up.y * frame.up.y : 0.8;  // a plume, from the side
    vec2 corner = (strip_corner() * 2.0 - 1.0) * radius * vec2(1.0, tallness);
    vec3 world = centre + frame.right * corner.x + frame.up * corner.y;

    vec4 haze = deep_haze(centre);
    vec3 color = min(mix(deep_light(centre, vec3(0.0, 1.0, 0.0), 1.0), white_light(), 0.85), 1.0);
    v_color = vec4(mix(color, haze.rgb, 0.6 * haze.a), 1.0 - deep_fog(centre));
    v_color *= vec4(vec3(1.0), smoothstep(8.0, 24.0, distance(centre, frame.eye)));
    v_texel = corner / RIM_TEXEL;
    v_puff = vec4(radius / RIM_TEXEL * vec2(1.0, tallness), age, floor(fract(in_phase * 31.0 + floor(lives) * 0.37) * GRAIN_TEXELS));
    v_above_sea = world.y - sight_line(world.xz);
    // Its depth is that of its near side, so that the water does not slice through it.
    vec3 nearer = world + normalize(frame.eye - world) * radius;
    gl_Position = frame.view_projection * vec4(nearer, 1.0);
}
