#version 330 core
#include "lib/output.glsl"

uniform sampler2D u_grain;

in vec2 v_uv;
in float v_foaminess;
in vec3 v_water;
in vec3 v_foam;
flat in vec3 v_grain;

// Four tones, from water to foam.
void main() {
    float foam = v_foaminess + dot(texture(u_grain, v_uv).rg - 0.5, v_grain.xy);
#ifdef FINE
    if (foam < v_grain.z) {
        discard;  // on the floor there is only churn, which frays away
    }
#endif
    float tone = clamp(floor(foam * 3.6) / 3.0, 0.0, 1.0);
    output_color(vec4(mix(v_water, v_foam, tone * (0.55 + 0.45 * tone)), 1.0));
}
