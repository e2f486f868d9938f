#version 330 core
#include "lib/output.glsl"

in vec2 v_place;
flat in vec2 v_state;

const vec3 BANDS[6] = vec3[](
    vec3(0.72, 0.45, 1.0), vec3(0.3, 0.7, 1.0), vec3(0.35, 1.0, 0.5),
    vec3(1.0, 0.95, 0.3), vec3(1.0, 0.62, 0.2), vec3(1.0, 0.3, 0.35)
);

void main() {
    float feet = smoothstep(0.0, 0.16, min(v_place.x, 1.0 - v_place.x));
    float drawn = smoothstep(0.0, 0.2, v_state.x - v_place.x);
    vec3 color = BANDS[clamp(int(v_place.y * 6.0), 0, 5)];
    output_color(vec4(color, 0.85) * (v_state.y * feet * drawn));
}
