#version 330 core
#include "lib/output.glsl"

const vec3 STONE = vec3(0.66, 0.5, 0.42);

uniform sampler2D u_grain;

in vec2 v_uv;
in vec3 v_light;
in vec3 v_fog;
in vec2 v_face;
in vec2 v_from_middle;
flat in vec3 v_growth;

// What grows on the top hangs raggedly over the edge. Below that the stone lies in strata.
void main() {
    vec2 grain = (texture(u_grain, v_uv).ba - 0.5) * v_face.y;
    vec3 albedo = v_face.x < 1.6 + 7.0 * grain.x ? v_growth * (1.0 + grain.x) : STONE * (1.0 + grain.y);
    // A pale border tells one step from the next.
    albedo *= 1.0 + 0.14 * v_face.y * step(1.0, max(abs(v_from_middle.x), abs(v_from_middle.y)));
    output_color(vec4(albedo * v_light + v_fog, 1.0));
}
