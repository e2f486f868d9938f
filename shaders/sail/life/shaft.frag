#version 330 core
#include "lib/output.glsl"

in vec2 v_place;
flat in float v_strength;

void main() {
    float core = step(abs(v_place.x), 0.4), left = 1.0 - v_place.y;
    float strength = v_strength * left * (0.4 + 0.6 * left) * min(v_place.y * 40.0, 1.0) * (0.62 + 0.38 * core);
    // It covers most of what is behind, to stay golden over bright water.
    output_color(vec4(1.3, 0.92 + 0.2 * core, 0.25 + 0.35 * core, 0.92) * strength);
}
