#version 330 core
#include <attributes>  // PUFF in games/sail/view/rim/layout.py
#include "lib/corner.glsl"
#include "sail/rim/depths.glsl"

const float LIFE_SECONDS = 4.2;
const float SPRAY_TEXEL = 0.45;

out vec2 v_texel;
out float v_above_sea;
flat out vec4 v_color;
flat out vec4 v_pose;  // for `billow`, and a texel over its radius

// A puff swells where the water lands, rises, and drifts off on the wind. It thins as it goes.
void main() {
    float lives = frame.time / (LIFE_SECONDS * (0.8 + 0.4 * fract(in_phase * 7.0))) + in_phase;
    float age = fract(lives), radius = in_radius * 1.2 * min(sqrt(3.0 * age), 1.0) * (1.0 - smoothstep(0.55, 1.0, age));
    vec3 centre = in_foot + vec3(WIND.x * age, 0.3 * in_radius + in_rise * age, WIND.y * age);
    vec2 corner = (strip_corner() * 2.0 - 1.0) * radius;
    vec3 world = centre + frame.right * corner.x + frame.up * corner.y;

    vec4 haze = deep_haze(centre);
    vec3 color = min(mix(deep_light(centre, vec3(0.0, 1.0, 0.0), 1.0), white_light(), 0.85), 1.0);
    v_color = vec4(mix(color, haze.rgb, 0.6 * haze.a), 1.0 - deep_fog(centre));
    v_color *= vec4(vec3(1.0), (0.95 - 0.55 * age) * smoothstep(8.0, 24.0, distance(centre, frame.eye)));
    float turn = 6.3 * fract(in_phase * 31.0 + floor(lives) * 0.37) + age;
    v_texel = corner / SPRAY_TEXEL;
    v_pose = vec4(cos(turn), sin(turn), age, SPRAY_TEXEL / max(radius, 1e-3));
    v_above_sea = world.y - sight_line(world.xz);
    // Its depth is that of its near side, so that the water does not slice through it.
    vec3 nearer = world + normalize(frame.eye - world) * radius;
    gl_Position = frame.view_projection * vec4(nearer, 1.0);
}
