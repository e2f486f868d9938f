#version 330 core
#include <frame>
#include "lib/output.glsl"

in vec2 v_place;
flat in float v_lying;
flat in float v_strength;

void main() {
    if (v_lying > 0.0) {
        // It is brightest just inside the tile's edge, so that it has the tile's shape.
        float edge = max(abs(v_place.x), abs(v_place.y)), rim = smoothstep(0.55, 0.92, edge);
        float glow = (0.52 + 0.36 * rim) * (1.0 - smoothstep(0.93, 1.0, edge)) * (1.0 - 0.4 * frame.lamps);
        output_color(vec4(1.25, 0.84 + 0.14 * rim, 0.2 + 0.2 * rim, 0.95) * glow * v_strength);
        return;
    }
    float core = step(abs(v_place.x), 0.4), left = 1.0 - v_place.y;
    float strength = v_strength * left * (0.4 + 0.6 * left) * min(v_place.y * 40.0, 1.0) * (0.62 + 0.38 * core);
    // It covers most of what is behind, to stay golden over bright water.
    output_color(vec4(1.3, 0.92 + 0.2 * core, 0.25 + 0.35 * core, 0.92) * strength);
}
