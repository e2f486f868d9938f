#version 330 core
#include "lib/output.glsl"

in vec2 v_texel;
flat in vec4 v_puff;
flat in vec4 v_lit;
flat in vec3 v_shaded;

// Three round lobes, which draw apart as the puff wears away. It is positive inside.
float billow(vec2 at) {
    at = mat2(v_puff.z, v_puff.w, -v_puff.w, v_puff.z) * at;
    float worn = 0.2 * v_puff.y;
    float lobes = max(0.6 - distance(at, vec2(0.3, 0.1)), 0.5 - distance(at, vec2(-0.32, 0.27)));
    return max(lobes, 0.45 - distance(at, vec2(-0.16, -0.42))) - worn;
}

void main() {
    vec2 at = (floor(v_texel) + 0.5) / v_puff.x;
    bool is_inside = v_puff.y < 0.0 ? abs(at.x) + abs(at.y) < 1.0 : billow(at) > 0.0;
    vec3 color = billow(at - vec2(-0.1, 0.26)) > 0.0 ? v_lit.rgb : v_shaded;
    output_color(vec4(color, 1.0) * v_lit.a * float(is_inside));
}
