#version 330 core
#include "lib/output.glsl"

// The particles of a fight. Softness picks the shape, as in games/reef/view/impacts.py.

in vec4 v_color;
in vec2 v_from_centre;
flat in float v_softness;

// Three overlapping rounds. Each particle is turned at random, so no two look alike.
float billow(vec2 at) {
    vec2 a = (at - vec2(0.2, 0.1)) / 0.74, b = (at - vec2(-0.42, 0.25)) / 0.5, c = (at - vec2(-0.2, -0.45)) / 0.48;
    float inside = 1.0 - min(dot(a, a), min(dot(b, b), dot(c, c)));
    return smoothstep(0.0, 0.55, inside);
}

float bubble(vec2 at) {
    float out_from_middle = dot(at, at);
    return step(out_from_middle, 1.0) * (0.15 + out_from_middle + step(distance(at, vec2(-0.3, 0.35)), 0.24)) * 0.8;
}

// A hot core, with thin rays of two lengths.
float star(vec2 at) {
    vec2 straight = abs(at), slanted = abs(vec2(at.x + at.y * 0.7, at.x * 0.7 - at.y));
    float rays = max(1.0 - 22.0 * min(straight.x, straight.y) - length(at), 0.6 - 20.0 * min(slanted.x, slanted.y) - length(at));
    return clamp(max(2.5 * rays, 0.0) + max(1.0 - 4.0 * length(at), 0.0), 0.0, 1.0);
}

void main() {
    vec2 at = v_from_centre / max(v_softness, 0.01);
    output_color(v_color * (v_softness > 0.9 ? billow(at) : v_softness > 0.6 ? min(bubble(at), 1.0) : star(at)));
}
