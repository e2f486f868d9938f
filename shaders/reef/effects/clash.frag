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
    float core = light * (1.0 - v_clash.x) * 3.0 / (1.0 + 1500.0 * squared / (0.1 + 5.0 * ragged * ragged * ragged));
    output_color(vec4(v_color * vec3(1.5, 1.22, 0.85) * halo + mix(v_color, vec3(1.0), 0.5) * core, min(1.1 * halo, 1.0)));
#endif
}
