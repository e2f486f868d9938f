#version 330 core
#include "lib/output.glsl"

in vec3 v_beam;
flat in float v_strength;

void main() {
    float aside = abs(v_beam.y) / max(v_beam.z, 0.1), left = 1.0 - v_beam.x;
    float core = 0.5 * (2.0 - smoothstep(0.4, 0.5, aside) - smoothstep(0.88, 1.0, aside));
    output_color(vec4(1.0, 0.86, 0.52, 0.25) * (0.75 * v_strength * core * left * left));
}
