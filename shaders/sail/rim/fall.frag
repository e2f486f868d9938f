#version 330 core
#include "lib/output.glsl"

uniform sampler2D u_grain;

in vec2 v_uv;
in vec2 v_foaminess;
in vec3 v_water;
in vec3 v_foam;
flat in vec2 v_grain;

// Four tones, from water to foam.
void main() {
    float foam = floor(max(v_foaminess.x, v_foaminess.y) * 6.0) / 6.0 + (texture(u_grain, v_uv).r - 0.5) * v_grain.x;
#ifdef FINE
    if (foam < v_grain.y) {
        discard;  // on the floor there is only churn, which frays away
    }
#endif
    float tone = clamp(floor(foam * 3.6) / 3.0, 0.0, 1.0);
    output_color(vec4(mix(v_water, v_foam, tone * (0.55 + 0.45 * tone)), 1.0));
}
