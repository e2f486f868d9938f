#version 330 core
#include "lib/output.glsl"

in vec2 v_place;
flat in float v_strength;

void main() {
    float core = step(abs(v_place.x), 0.4), left = 1.0 - v_place.y;
    float strength = v_strength * left * left * min(v_place.y * 30.0, 1.0) * (0.45 + 0.5 * core);
    // It covers a little of what is behind, to stay golden over bright water.
    output_color(vec4(1.15, 0.88 + 0.1 * core, 0.36 + 0.25 * core, 0.7) * strength);
}
