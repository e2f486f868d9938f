#version 330 core
#include "lib/output.glsl"

// A sea lane's current, which has a light of its own: crests ride down its middle, and dashes of foam
// up its sides. `fast` draws it on the water's texels, where it cannot blend.

in vec4 v_place;
flat in vec4 v_state;
flat in vec2 v_lengths;
flat in float v_flows;

float edge(float inside) {
#ifdef FINE
    return clamp(inside * 22.0 + 0.5, 0.0, 1.0);
#else
    return step(0.0, inside);
#endif
}

void main() {
    float out_by = abs(v_place.x) + v_place.y * v_place.y;

    // A bowed crest rides down its middle, and is broader in a fair wind.
    float behind = fract(v_place.z - v_place.x * v_place.x * 0.3), dashed = fract(v_place.w + step(0.0, v_place.x) * 0.5);
    float crest = edge(min((0.09 + 0.06 * v_lengths.x) * (1.0 - out_by * out_by * 1.6) - behind, behind) * 2.0);
    float dash = edge((0.1 * min((0.15 + v_lengths.y * 0.5 - dashed) * 4.0, 1.0) - abs(out_by - 0.8)) * 0.4);
    vec3 foam = mix(vec3(0.36, 0.8, 0.84), vec3(1.0, 0.3, 0.22), v_state.y) * v_state.w;
    float cover = max(max(crest * 0.8, dash * 0.5) * v_flows, v_state.z * 0.7 + 0.3 * v_state.y * v_state.w);
    if (cover < 0.02 || out_by > 0.25 + 0.75 * v_state.x) discard;
#ifdef FINE
    output_color(vec4(foam, 1.0) * cover);
#else
    f_color = vec4(mix(vec3(0.03, 0.18, 0.35), foam, cover), 1.0);
#endif
}
