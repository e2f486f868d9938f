#version 330 core
#include "lib/output.glsl"

in vec2 v_place;
flat in vec4 v_color;
flat in vec4 v_shape;
flat in vec3 v_edges;

void main() {
    vec2 folded = abs(v_place);
    float inside = v_shape.x - mix(length(v_place), max(folded.x, folded.y), v_shape.w);
    if (v_edges.xy != vec2(0.0)) inside = min(inside, dot(vec2(v_place.x, folded.y), v_edges.xy));
    float line = clamp((v_shape.y - inside) * v_edges.z + 0.5, 0.0, 1.0);
    output_color(v_color * mix(v_shape.z, 1.0, line) * clamp(inside * v_edges.z + 0.5, 0.0, 1.0));
}
