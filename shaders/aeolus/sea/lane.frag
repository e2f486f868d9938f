#version 330 core
#include "lib/output.glsl"

// A sea lane's current, which has a light of its own: crests ride down its middle, and dashes of foam
// up its sides. `fast` draws it on the water's texels, where it cannot blend.

in vec4 v_place;
flat in vec4 v_state;
flat in vec2 v_lengths;

float edge(float inside) {
#ifdef FINE
    return clamp(inside * 22.0 + 0.5, 0.0, 1.0);
#else
    return step(0.0, inside);
#endif
}

void main() {
    float out_by = length(vec2(v_place.x, max(v_place.y, 0.0)));
    if (out_by > 0.25 + 0.75 * v_state.x) discard;

    // Each wave is an arrowhead of foam, with a swell behind it that is longer in a fair wind.
    float behind = fract(v_place.z - abs(v_place.x) * 0.3), dashed = fract(v_place.w + step(0.0, v_place.x) * 0.5);
    float swell = max(1.0 - behind / v_lengths.x, 0.0) * max(1.0 - out_by * 1.5, 0.0);
    float crest = edge(min(0.16 - 0.14 * out_by - behind, behind) * 2.0) * edge(0.45 + 0.2 * v_lengths.x - out_by);
    float dash = edge((0.13 * min((0.3 + v_lengths.y * 0.6 - dashed) * 4.0, 1.0) - abs(out_by - 0.86)) * 0.4);
    vec3 foam = mix(vec3(0.34, 0.96, 0.92), vec3(1.0, 0.3, 0.22), v_state.y) * v_state.w;
    float cover = max(max(max(crest, dash * 0.4), swell * 0.5), v_state.z * 0.7 + 0.3 * v_state.y * v_state.w);
#ifdef FINE
    output_color(vec4(foam * (1.0 + 0.3 * crest), 1.0) * cover);
#else
    f_color = vec4(mix(vec3(0.03, 0.39, 0.52), foam, cover), 1.0);
#endif
}
