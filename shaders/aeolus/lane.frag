#version 330 core
#define COARSE
#include "lib/water.glsl"

// One texel of a sea lane: a dark current, with foam where it rubs on the sea and crests that ride it.

in vec2 v_ground;
in vec4 v_place;
flat in vec4 v_state;
flat in vec2 v_lengths;

out vec4 f_color;

void main() {
    vec4 still = noise_texel(v_ground * 3.0) - 0.5, ripple = ripples(v_ground, frame.time * 2.0);
    // A raw end breaks up into eddies, and so does what has not yet bound.
    float loose = max(v_place.w * v_place.w, 1.0 - v_state.x);
    float out_by = abs(v_place.x) + still.z * (0.55 + 1.5 * loose) + loose * 0.8;
    if (out_by > 0.8) discard;

    float across = v_place.x + ripple.x * 0.35;
    float behind = fract(v_place.y - across * across * 0.55);
    // Each wave is a bow of foam, with a swell behind it that is longer in a fair wind.
    float swell = max(1.0 - behind / v_lengths.x, 0.0) * (1.0 - out_by);
    float tone = floor(out_by * out_by * 3.2 + swell * 3.4 + ripple.z * 1.3 + 0.3) / 3.0;
    vec3 color = mix(vec3(0.05, 0.13, 0.4), vec3(0.03, 0.36, 0.6), tone);
    float crest = step(behind, 0.085) * step(abs(across), 0.2 + 0.45 * v_lengths.x);
    float lace = step(0.65, out_by) * step(fract(v_place.z + ripple.y * 0.8 + step(0.0, across) * 0.5), v_lengths.y + 0.3);
    vec3 foam = mix(vec3(0.55, 0.97, 0.95), vec3(1.0, 0.3, 0.22), v_state.y) * v_state.w;
    color *= unshadowed(UP, 0.4) * 0.9;
    color = mix(color + vec3(0.3, 0.0, 0.0) * v_state.y * v_state.w, foam, max(crest * 0.85, lace * 0.5));
    f_color = vec4(mix(color, foam, v_state.z * 0.7), 0.5);
}
