#version 330 core
#include "lib/output.glsl"

// The particles of a fight. Softness picks the shape, as in games/reef/view/impacts.py.

in vec4 v_color;
in vec2 v_from_centre;
flat in vec4 v_shape;

// Overlapping rounds, each lit from above. Each particle is turned at random, so no two look alike.
vec4 billow(vec2 at) {
    vec2 a = (at - vec2(0.22, 0.12)) / 0.66, b = (at - vec2(-0.48, 0.28)) / 0.44;
    vec2 c = (at - vec2(-0.26, -0.44)) / 0.46, d = (at - vec2(0.42, -0.52)) / 0.32;
    a = dot(a, a) < dot(b, b) ? a : b;
    c = dot(c, c) < dot(d, d) ? c : d;
    a = dot(a, a) < dot(c, c) ? a : c;
    float up = dot(at, v_shape.zw), lit = smoothstep(-0.1, 0.6, 0.1 * dot(a, v_shape.zw) + 0.9 * up);
    float solid = clamp((1.0 - dot(a, a)) / (0.55 + v_shape.y * v_shape.y), 0.0, 1.0);
    // Its foot thins out, so that the floor cuts no line across it.
    return vec4(mix(vec3(0.6, 0.78, 0.86), vec3(1.0), lit), 1.0) * (solid * smoothstep(-0.75, 0.1, up));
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
    vec2 at = v_from_centre;
    output_color(v_color * (v_shape.x > 0.9 ? billow(at) : vec4(v_shape.x > 0.6 ? min(bubble(at), 1.0) : star(at))));
}
