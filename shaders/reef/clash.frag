#version 330 core
#include "lib/output.glsl"

in vec2 v_place;
flat in vec3 v_clash;
flat in vec3 v_color;
flat in vec2 v_splash;

// From 1 on a spike's ridge to 0 between two, times that spike's own length.
float spikes(float turn, float count) {
    float along = turn * count, which = mod(floor(along), count);
    float ridge = 1.0 - abs(2.0 * fract(along) - 1.0);
    return ridge * ridge * (0.35 + 0.65 * fract(which * 0.618 + v_clash.y));
}

float within(float value, float edge) {
    return clamp((edge - value) * 70.0, 0.0, 1.0);
}

void main() {
    float spent = v_clash.x, left = 1.0 - spent, out_by = length(v_place);
    float halo = max(1.0 - out_by, 0.0);
#if PART == 0
    float turn = atan(v_place.y, v_place.x + 1e-6) / 6.2831853 + 0.5;
    float size = 1.0 - smoothstep(0.4, 0.85, spent);
    float edge = (0.24 + max(0.74 * spikes(turn, 11.0), 0.3 * spikes(turn, 29.0))) * size;
    edge *= 0.68 + 0.26 * dot(v_place, v_splash) / max(out_by, 1e-3);
    float flame = within(out_by, edge), core = 1.0 - smoothstep(0.35, 0.8, out_by / max(edge, 1e-3));
    vec4 color = vec4(mix(v_color, vec3(1.25, 1.22, 1.1), core), 0.9) * flame;
    color += vec4(v_color * 0.9, 0.45) * (halo * halo * halo * size * (1.0 - flame));
#else
    // A crisp front, with a haze behind it.
    float band = smoothstep(0.97 - 0.3 * left, 0.98, out_by), front = 1.0 - within(out_by, 0.97 - 0.05 * left);
    float ring = within(out_by, 0.98) * (0.3 * band * band + 0.7 * front) * min(2.0 * left, 1.0);
    vec4 color = vec4(0.88, 1.0, 1.0, 0.6) * ring;
#if PART == 2
    color = color * 0.3 + vec4(v_color * 0.8, 0.4) * (halo * min(1.5 * left, 1.0));
#endif
#endif
    output_color(color * v_clash.z);
}
