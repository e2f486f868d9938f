#version 330 core
#include "lib/noise.glsl"
#include "lib/output.glsl"

in vec2 v_place;
flat in vec3 v_clash;
flat in vec3 v_color;

void main() {
    float squared = dot(v_place, v_place), window = max(1.0 - squared, 0.0);
    float light = window * window * v_clash.z;
#ifdef POOL
    // The sand is blue, so its red needs the most.
    output_color(vec4(1.0 + v_color * v_color * vec3(2.6, 1.7, 0.8) * (light / (1.0 + 5.0 * squared)), 1.0));
#else
    // Bodies and silt break the light into uneven beams.
    vec2 way = v_place * inversesqrt(squared + 1e-5);
    vec4 noise = noise_texel(way * 90.0 + v_place * 24.0 + v_clash.y * 200.0 + v_clash.x * 8.0);
    float beams = mix(0.5, 0.6 * noise.z + 0.4 * noise.x, min(squared * 200.0, 1.0));
    float ragged = noise_texel(way * 14.0 + v_place * 120.0 + v_clash.y * 90.0).w;
    float halo = light * (0.25 + 0.8 * beams * beams + 0.5 * ragged * ragged) / (1.0 + 7.0 * sqrt(squared) + 16.0 * squared);
    // A ragged core, large enough to show round those who meet in front of it.
    float turn = atan(way.y, way.x + 1e-6) * 2.069 + 0.35 * sin(way.x * 5.0 + v_clash.y * 40.0) + 7.0;
    float spike = 1.0 - abs(2.0 * fract(turn) - 1.0), reach = fract(sin(mod(floor(turn), 13.0) * 12.9 + v_clash.y * 9.0) * 43.7);
    // It splashes across the blow, and so is taller than it is wide.
    float edge = (0.1 + 0.24 * reach * spike * spike * spike) * (0.5 + 1.1 * beams) * (0.8 + 0.5 * way.y * way.y);
    edge *= 1.0 - smoothstep(0.4, 0.8, v_clash.x);
    float within = 1.0 - sqrt(squared) / (edge + 1e-3), star = smoothstep(0.0, 0.6, within) * v_clash.z;
    vec3 fire = mix(v_color * vec3(1.4, 1.15, 0.8), vec3(2.6, 2.5, 2.2), smoothstep(0.3, 0.85, within));
    output_color(vec4(mix(v_color * vec3(1.5, 1.22, 0.85) * halo * 1.5, fire, star), max(min(1.1 * halo, 1.0), star)));
#endif
}
