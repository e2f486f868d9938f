#version 330 core
#define COARSE
#include "lib/water.glsl"

// One texel of a sea lane's current: crests ride down its middle, and flecks up its sides.

in vec2 v_ground;
in vec4 v_place;
flat in vec4 v_state;
flat in vec2 v_lengths;

out vec4 f_color;

void main() {
    float out_by = length(vec2(v_place.x, max(v_place.y, 0.0)));
    if (out_by > 0.25 + 0.75 * v_state.x) discard;

    vec4 ripple = ripples(v_ground, frame.time * 2.0);
    float across = v_place.x + ripple.x * 0.12, behind = fract(v_place.z - abs(across) * 0.24);
    // Each wave is an arrowhead of foam, with a swell behind it that is longer in a fair wind.
    float swell = max(1.0 - behind / v_lengths.x, 0.0) * (1.0 - out_by * out_by);
    vec3 color = mix(vec3(0.06, 0.39, 0.57), vec3(0.07, 0.47, 0.65), floor(swell * 2.6 + ripple.z + 0.4) / 3.0);
    float crest = step(behind, 0.13) * step(abs(across), 0.6 + 0.4 * v_lengths.x);
    float fleck = step(0.72, out_by) * step(fract(v_place.w + step(0.0, across) * 0.5), v_lengths.y * 0.6);
    vec3 foam = mix(vec3(0.42, 0.88, 0.96), vec3(1.0, 0.3, 0.22), v_state.y) * v_state.w;
    color *= unshadowed(UP, 0.2) * 0.94;
    color = mix(color + vec3(0.4, 0.0, 0.0) * v_state.y * v_state.w, foam, max(crest * 0.68, fleck * 0.08));
    f_color = vec4(mix(color, foam, v_state.z * 0.7), 0.5);
}
