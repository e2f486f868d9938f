#version 330 core
#include <frame>
#include "lib/output.glsl"

// Each shape of `Shape` in games/aeolus/view/effects/sprites.py.

in vec2 v_place;
flat in vec4 v_color;
flat in vec3 v_life;

float edge(float inside) {
    return clamp(inside * 14.0, 0.0, 1.0);
}

// The nearer of two lobes: the offset from its middle, and how far inside it this is.
vec3 lobe(vec3 other, vec2 offset, float size) {
    float inside = size - dot(offset, offset);
    return inside > other.z ? vec3(offset, inside) : other;
}

vec3 cloud(vec2 at, float seed) {
    vec3 first = lobe(vec3(-9.0), at - vec2(-0.36, -0.2 + 0.3 * seed), 0.36);
    return lobe(lobe(first, at - vec2(0.38, 0.05 - 0.35 * seed), 0.33), at - vec2(0.3 * seed - 0.15, 0.3), 0.42);
}

void main() {
    float spent = v_life.x, seed = v_life.y, opacity = v_color.a;
    vec3 color = v_color.rgb;
    vec2 at = v_place;
#if defined(PUFF)
    // Each lobe is lit from the upper left. A fireball glows from below, and cools to soot from the top.
    vec3 ball = cloud(at, seed);
    float inside = ball.z - 0.36 * spent * spent * spent, lit = 0.5 + 0.7 * ball.y - 0.45 * ball.x;
    float heat = 0.95 + inside * 1.3 - 0.4 * dot(at, at) - 0.5 * ball.y - 1.5 * spent;
    vec3 fire = mix(vec3(0.38, 0.33, 0.34) * (0.7 + lit), color * vec3(0.8, 0.5, 0.5), clamp(heat * 6.0, 0.0, 1.0));
    fire = mix(mix(fire, color * 1.15, clamp(heat * 4.0 - 1.0, 0.0, 1.0)), vec3(1.2, 0.75, 0.2), clamp(heat * 2.2 - 1.3, 0.0, 1.0));
    color = mix(color * (0.66 + 0.5 * lit) + 0.06 * lit, fire, v_life.z);
    opacity *= edge(inside * 0.6) * (1.0 - 0.6 * spent * spent);
#elif defined(SWIRL)
    // Two arms that wind outwards, and thin as they go.
    float out_by = length(at), turn = atan(at.y, at.x + 1e-6) / 3.1416;
    float arm = abs(fract(turn - out_by * 1.7 + spent * 2.2 + seed) - 0.5) * 2.0;
    float inside = min((0.85 - 0.4 * spent) * (1.0 - out_by * out_by * out_by) - arm, 1.0 - out_by);
    color = mix(color, vec3(1.2, 1.15, 1.0), edge((inside - 0.14) * 0.4));
    opacity *= edge(inside * 0.4) * min((1.0 - spent) * 4.0, 1.0);
#elif defined(SPOUT)
    // A dark heap of water under an arc of drops, with a thin teal skin.
    float up = max(at.y * 0.5 + 0.5, 0.0), aside = abs(at.x);
    float heap = (1.0 - length((at + vec2(0.0, 0.5)) / vec2(0.85, 0.42))) * 0.4;
    float drops = 0.26 - min(length(at - vec2(0.0, 0.4 + 0.3 * spent)), length(vec2(aside - 0.62, at.y - 0.22)));
    float inside = max(heap, drops) - 0.12 * spent * spent;
    vec3 deep = mix(vec3(0.02, 0.06, 0.16), vec3(0.02, 0.18, 0.3), up * up);
    color = mix(color * 0.6, deep, edge(inside * 1.4 - 0.04 - 0.12 * up * up));
    opacity *= edge(inside * 1.5) * min((1.0 - spent) * 4.0, 1.0);
#elif defined(FLAME)
    float up = at.y * 0.5 + 0.5, lick = abs(fract(up * 0.9 - frame.time * 2.2 + seed) - 0.5) - 0.25;
    float width = min(sqrt(max(up, 0.0)) * 2.0, 1.32 * (1.0 - up)), inside = width - abs(at.x + lick * up * 2.0);
    color = mix(color * 1.15, vec3(1.1, 0.62, 0.12), edge(inside - 0.25 - 0.3 * up - 0.3 * spent));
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
