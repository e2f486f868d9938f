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

// How far inside an octagon a point is.
float octagon(vec2 offset, float size) {
    vec2 folded = abs(offset);
    return size - max(max(folded.x, folded.y), (folded.x + folded.y) * 0.707);
}

// The nearer of two lobes: the offset from its middle, and how far inside it this is.
vec3 lobe(vec3 other, vec2 offset, float size) {
    float inside = octagon(offset, size);
    return inside > other.z ? vec3(offset, inside) : other;
}

vec3 cloud(vec2 at, float seed) {
    at += at.yx * vec2(0.25, -0.25) * (seed * 2.0 - 1.0);
    vec3 first = lobe(vec3(-9.0), at - vec2(-0.42, -0.3 + 0.2 * seed), 0.42);
    return lobe(lobe(first, at - vec2(0.46, -0.3 * seed), 0.4), at - vec2(0.2 * seed - 0.1, 0.2), 0.62);
}

void main() {
    float spent = v_life.x, seed = v_life.y, opacity = v_color.a;
    vec3 color = v_color.rgb;
    vec2 at = v_place;
#if defined(PUFF)
    // A fireball: lumps that are torn into rising tongues. It cools to soot from the rim.
    float tongues = abs(fract(at.x * 2.3 + seed * 5.0 + abs(at.y - 0.2) * 0.7) - 0.5);
    vec3 ball = cloud(vec2(at.x, at.y + (tongues * 0.75 - 0.1) * clamp(at.y + 0.6, 0.0, 1.0)), seed);
    float inside = ball.z - 0.62 * spent * spent * spent, heat = ball.z - 0.2 * ball.y + 0.16 - 0.62 * spent * spent;
    color = mix(vec3(0.27, 0.2, 0.22), color * vec3(1.15, 1.1, 1.0), edge(heat * 3.0));
    color = mix(mix(color, vec3(1.35, 0.75, 0.12), edge(heat * 3.0 - 0.6)), vec3(1.7, 1.5, 0.75), edge(heat * 3.0 - 1.3));
    opacity *= edge(inside * 3.0);
#elif defined(SMOKE) || defined(PLUME)
    // It is solid, and shrinks away. While it is young, the fire lights it from below.
    vec3 ball = cloud(at, seed);
    color *= 0.8 + 0.3 * edge(octagon(ball.xy + vec2(0.18, -0.24), 0.5) * 3.0) + 0.75 * spent;
    color += vec3(0.5, 0.14, 0.0) * step(ball.y, -2.0 * spent) * v_life.z;
    opacity = edge((ball.z - 0.62 * spent * spent * spent) * 3.0);
#elif defined(SPRAY)
    // A fan of jets, blue at the root and white at the tips, each of which throws a drop.
    vec2 from_foot = vec2(at.x, at.y * 0.5 + 0.56);
    float across = from_foot.x / (0.42 + from_foot.y * from_foot.y * 0.9) * 3.4 + seed, aside = fract(across) - 0.5;
    float middle = floor(across) + 0.5 - seed, luck = fract(floor(across) * 0.618 + seed * 7.0);
    float tall = (0.84 - 0.045 * middle * middle) * (0.62 + 0.38 * luck) * min(spent * 4.0, 1.05 - spent * spent);
    float jet = tall - from_foot.y - aside * aside * 0.7, drop = 0.045 - length(vec2(aside * 0.17, from_foot.y - tall - 0.06 - 0.14 * spent));
    color *= jet < 0.2 + 0.16 * luck - 0.2 * aside ? vec3(1.4, 1.14, 1.06) : vec3(0.55 + 0.4 * luck, 0.9, 0.98);
    opacity = edge(min(max(jet, drop), min(tall, from_foot.y - 0.08 - 0.1 * at.x * at.x) - 0.02) * 6.0);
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
    float tumble = spent * 7.0 + seed * 6.0;
    vec2 stone = mat2(cos(tumble), sin(tumble), -sin(tumble), cos(tumble)) * at * vec2(1.0, 1.3);
    float face = stone.y > abs(stone.x) * 0.55 ? 1.4 : stone.x < 0.0 ? 1.0 : 0.65;
    vec2 coin = vec2(at.x / (0.25 + 1.5 * abs(fract(spent * 2.0 + seed) - 0.5)), at.y);
    float inside = mix(1.6 - 2.0 * max(abs(stone.x), abs(stone.y) * 0.87 + abs(stone.x) * 0.5), 1.0 - dot(coin, coin), v_life.z);
    color *= mix(face, 0.72 + 0.4 * edge(inside - 0.3 + 0.25 * (coin.y - coin.x)), v_life.z);
    opacity *= edge(inside * 0.5);
#endif
    output_color(vec4(color, 1.0) * opacity);
}
