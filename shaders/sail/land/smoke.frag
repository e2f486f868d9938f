#version 330 core
#include "lib/output.glsl"

in vec2 v_texel;
flat in vec4 v_puff;
flat in vec4 v_lit;
flat in vec3 v_shaded;

bool is_in_lobe(vec2 at, vec2 centre, float radius) {
    radius -= 0.2 * v_puff.y;
    return dot(at - centre, at - centre) < radius * radius;
}

// Three round lobes, which draw apart as the puff wears away.
bool is_in_billow(vec2 at) {
    at = mat2(v_puff.z, v_puff.w, -v_puff.w, v_puff.z) * at;
    return is_in_lobe(at, vec2(0.4, 0.06), 0.58) || is_in_lobe(at, vec2(-0.32, 0.36), 0.5)
        || is_in_lobe(at, vec2(-0.26, -0.42), 0.46);
}

void main() {
    vec2 at = (floor(v_texel) + 0.5) / v_puff.x;
    bool is_inside = v_puff.y < 0.0 ? abs(at.x) + abs(at.y) < 1.0 : is_in_billow(at);
    vec3 color = is_in_billow(at - vec2(-0.1, 0.26)) ? v_lit.rgb : v_shaded;
    output_color(vec4(color, 1.0) * v_lit.a * float(is_inside));
}
