#version 330 core
#include <frame>
#include "lib/output.glsl"

// Each shape of `Shape` in games/aeolus/view/sprites.py. Edges are crisp, and tones are flat.

in vec2 v_place;
flat in vec4 v_color;
flat in vec3 v_life;

float edge(float inside) {
    return clamp(inside * 14.0, 0.0, 1.0);
}

// Three lobes. It is positive inside.
float cloud(vec2 at, float seed) {
    vec2 a = at - vec2(-0.36, -0.2 + 0.3 * seed), b = at - vec2(0.38, 0.05 - 0.35 * seed), c = at - vec2(0.3 * seed - 0.15, 0.3);
    return max(max(0.36 - dot(a, a), 0.33 - dot(b, b)), 0.42 - dot(c, c));
}

void main() {
    float spent = v_life.x, seed = v_life.y, opacity = v_color.a;
    vec3 color = v_color.rgb;
    vec2 at = v_place;
#if defined(PUFF)
    // Smoke is lit from the upper left, and a fireball from its heart. Both are eaten away.
    float inside = cloud(at, seed) - 0.36 * spent * spent * spent;
    float lit = edge(inside + 0.16 * (at.y - 0.6 * at.x) - 0.1), heart = edge(inside * 0.6 + 0.22 - 0.7 * dot(at, at) - 0.5 * spent);
    color = mix(color * (0.74 + 0.3 * lit) + 0.05 * lit, mix(color, vec3(1.5, 1.3, 0.7), heart), v_life.z);
    opacity *= edge(inside) * (1.0 - 0.5 * spent * spent);
#elif defined(FLAME)
    float up = at.y * 0.5 + 0.5, lick = abs(fract(up * 0.9 - frame.time * 2.2 + seed) - 0.5) - 0.25;
    float width = min(sqrt(max(up, 0.0)) * 2.0, 1.32 * (1.0 - up)), inside = width - abs(at.x + lick * up * 2.0);
    color = mix(color * 1.15, vec3(1.4, 1.2, 0.5), edge(inside - 0.25 - 0.3 * up - 0.3 * spent));
    opacity *= edge(inside);
#elif defined(STREAK)
    float along = at.x * 0.5 + 0.5, inside = min(along * 1.2, sqrt(max(1.0 - along, 0.0)) * 2.4) - abs(at.y);
    color = mix(color, vec3(1.4), edge((inside - 0.42) * 0.4) * v_life.z);
    opacity *= edge(inside * 0.3) * min(along * 2.0, 1.0);
#elif defined(STAR)
    vec2 folded = sqrt(abs(at));
    float inside = 1.0 - folded.x - folded.y;
    color = mix(color, vec3(1.5), edge((inside - 0.22) * 0.5));
    opacity *= edge(inside + 0.03);
#elif defined(RING)
    float out_by = length(at);
    opacity *= edge(min(1.0 - out_by, out_by - 0.8 - 0.16 * spent) * 4.0) * (1.0 - spent) * 0.85;
#else
    // A coin or a chip of stone, which tumbles.
    at.x /= 0.25 + 1.5 * abs(fract(spent * 2.0 + seed) - 0.5);
    float inside = 1.0 - mix(abs(at.x) + abs(at.y + at.x * 0.3), dot(at, at), v_life.z);
    color *= 0.72 + 0.4 * edge(inside - 0.3 + 0.25 * (at.y - at.x));
    opacity *= edge(inside * 0.5);
#endif
    output_color(vec4(color, 1.0) * opacity);
}
