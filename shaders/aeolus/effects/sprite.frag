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
    float heat = 0.8 + inside * 1.9 - 0.35 * dot(at, at) - 0.35 * ball.y - 1.7 * spent * spent;
    vec3 fire = mix(vec3(0.26, 0.23, 0.27) * (0.7 + lit), color * vec3(0.85, 0.55, 0.5), edge(heat));
    fire = mix(mix(fire, color * vec3(1.15, 1.45, 1.0), edge(heat - 0.3)), vec3(1.5, 1.15, 0.3), edge(heat - 0.72));
    fire = mix(fire, vec3(1.9, 1.75, 1.1), edge(heat - 1.2));
    color = mix(color * (0.66 + 0.5 * lit) + 0.06 * lit, fire, v_life.z);
    opacity *= edge(inside * 0.6) * (1.0 - 0.6 * spent * spent);
#elif defined(SMOKE) || defined(PLUME)
    // Two tones, as the mist has. While it is young, the fire lights it from below.
    vec3 ball = cloud(at, seed);
    color *= 0.75 + 0.4 * edge((length(ball.xy - vec2(0.3, -0.35)) - 0.6) * 0.5) + 0.9 * spent;
    color += vec3(0.8, 0.28, 0.0) * max(0.6 - 3.0 * spent - 0.5 * at.y, 0.0) * v_life.z;
    opacity *= edge((ball.z - 0.4 * spent * spent * spent) * 0.8) * min(spent * 14.0, 1.0) * (1.0 - 0.5 * spent * spent);
#elif defined(BURST)
    // Long spikes with short ones between, which are eaten away from the middle.
    vec2 folded = abs(at), turned = abs(vec2(at.x + at.y, at.x - at.y)) * (0.9 + 0.3 * seed);
    float inside = 1.0 - min(max(folded.x, folded.y) + (2.2 + 7.0 * spent * spent) * min(folded.x, folded.y), max(turned.x, turned.y) + (2.0 + 7.0 * spent * spent) * min(turned.x, turned.y));
    color = mix(color * mix(vec3(1.2), vec3(1.2, 0.8, 0.5), v_life.z), mix(vec3(0.02, 0.08, 0.2), vec3(1.6, 1.5, 1.15), v_life.z), edge(inside - 0.24));
    opacity *= edge(min(inside * 0.6, length(at) - 1.6 * spent + 0.95));
#elif defined(SWIRL)
    // Two arms that wind outwards, and thin as they go.
    float out_by = length(at), turn = atan(at.y, at.x + 1e-6) / 3.1416;
    float arm = abs(fract(turn - out_by * 1.7 + spent * 2.2 + seed) - 0.5) * 2.0;
    float inside = min((0.85 - 0.4 * spent) * (1.0 - out_by * out_by * out_by) - arm, 1.0 - out_by);
    color = mix(color, vec3(1.2, 1.15, 1.0), edge((inside - 0.14) * 0.4));
    opacity *= edge(inside * 0.4) * min((1.0 - spent) * 4.0, 1.0);
#elif defined(SPOUT)
    // A dark crown of water with a teal skin, which throws a drop from each point.
    vec2 from_foot = (at + vec2(0.0, 0.7)) * vec2(1.25, 1.0);
    float out_by = length(from_foot), lean = from_foot.x / (abs(from_foot.x) + max(from_foot.y, 0.0) + 1e-3);
    float aside = fract(lean * 2.5 + 0.5) - 0.5, tall = 1.05 - 0.35 * abs(lean), gap = 0.5 - abs(aside);
    float crown = min((tall * (0.62 + 1.5 * gap * gap) - out_by) * 0.6, from_foot.y + 0.15);
    float drop = 0.17 - length(vec2(aside * out_by * 0.62, out_by - tall * (1.2 + 0.22 * spent)));
    float inside = max(min(crown, out_by - spent * spent + 0.2), min(drop, from_foot.y));
    color = mix(color * 1.1, vec3(0.02, 0.1, 0.22), edge(inside - 0.07));
    opacity *= edge(inside * 1.5) * min((1.0 - spent) * 4.0, 1.0);
#elif defined(FLAME)
    float up = at.y * 0.5 + 0.5, lick = abs(fract(up * 0.9 - frame.time * 2.2 + seed) - 0.5) - 0.25;
    float width = min(sqrt(max(up, 0.0)) * 2.0, 1.32 * (1.0 - up)), inside = width - abs(at.x + lick * up * 2.0);
    color = mix(color * 1.1, vec3(1.5, 0.9, 0.2), edge(inside - 0.27 - 0.3 * up - 0.2 * spent));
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
#else
    // A coin or a chip of stone, which tumbles.
    at.x /= 0.25 + 1.5 * abs(fract(spent * 2.0 + seed) - 0.5);
    float inside = 1.0 - mix(abs(at.x) + abs(at.y + at.x * 0.3), dot(at, at), v_life.z);
    color *= 0.72 + 0.4 * edge(inside - 0.3 + 0.25 * (at.y - at.x));
    opacity *= edge(inside * 0.5);
#endif
    output_color(vec4(color, 1.0) * opacity);
}
