#include <attributes>  // BODY in games/reef/view/creatures.py
#include <frame>

// One body, between its last two steps.
const float SINK_SECONDS = 2.5;
const float FLIGHT = 3.2;  // metres a second, of routers once the battle is over

// How far through the step, the battle's time, the time since it ended, and how much lift shows.
uniform vec4 u_moment;
uniform float u_swell;  // from 0 to 1, by the size of the field and the height of the eye

#define SIZE in_look.x
#define SIDE in_look.y
#define TIER in_look.z
#define SEED in_look.w
#define ROUTING in_mood.x
#define STRIKING in_mood.y
#define LOOSE in_mood.z
#define LIFT (in_mood.w * u_moment.w)
#define BRACE in_stance.x
#define DASH in_stance.y
#define LEADER in_stance.z
#define RAM in_stance.w  // 1 if it rams, and -1 if it is rammed

// Close to a sine, at a fraction of the cost: every vertex of every body works out a dozen.
float wave(float angle) {
    float ramp = fract(angle / 6.2831853) * 2.0 - 1.0;
    return 4.0 * ramp * (abs(ramp) - 1.0);
}

float sunk() {
    return smoothstep(0.0, SINK_SECONDS, u_moment.y - in_died_at);
}

// From 0 to 1, through its last throw or lunge.
float blow_spent() {
    return clamp((u_moment.y - in_blow.x) / BLOW_SECONDS, 0.0, 1.0);
}

// From 0 to 1: how firmly a ram holds it. The victim's throw begins as the two part.
float ram_grip() {
    float age = u_moment.y - in_blow.x + RAM_PARTS * step(RAM, -0.5);
    return abs(RAM) * smoothstep(0.0, RAM_MEETS, age) * (1.0 - smoothstep(RAM_PARTS, RAM_ENDS - 0.1, age));
}

// The fraction of the way out that it has gone.
float blow_flown() {
    float short_by = max(1.0 - 3.5 * blow_spent(), 0.0);
    return 1.0 - short_by * short_by * short_by;
}

// It is flung out at once, and swims back slowly. A lunge is over sooner.
float blow_reach() {
    return blow_flown() * (1.0 - smoothstep(0.25, in_blow.w < 0.0 ? 0.7 : 1.0, blow_spent()));
}

// Near the enemy, both sides heave to and fro together, so that no front is straight.
vec2 heave() {
    vec2 phase = in_after.zx * 0.3 + u_moment.y * 0.8;
    // It takes a longer, deeper swell to bend a front of thousands.
    float swell = wave(in_after.x * 0.085 + u_moment.y * 0.25) * 2.6 * u_swell;
    return (vec2(wave(phase.x), wave(phase.y)) * 0.85 + vec2(0.0, swell)) * (1.0 - LOOSE);
}

vec3 foot() {
    float time = frame.time * 0.6 + SEED * 61.0;
    vec2 wander = vec2(wave(time), wave(time * 0.83 + SEED * 17.0)) * (0.13 + 0.12 * LOOSE) * SIZE;
    vec2 moved = (wander + heave()) * (1.0 - sunk()) * (1.0 - 0.6 * max(DASH, BRACE)) * (1.0 - ram_grip()) + in_blow.yz * abs(in_blow.w) * blow_reach();
    moved += in_facing * (ROUTING * u_moment.z * FLIGHT * (0.7 + 0.6 * SEED));
    return mix(in_before, in_after, u_moment.x) + vec3(moved.x, 0.0, moved.y);
}

// A corpse dwindles into the sand, and the last routers into the distance.
float present_size() {
    float buried = smoothstep(0.85 * CORPSE_SECONDS, CORPSE_SECONDS, u_moment.y - in_died_at);
    float far_off = ROUTING * smoothstep(6.0, 9.0, u_moment.z);
    // From far above they are drawn larger, and a few much larger, or a formation is a carpet.
    float far_gain = 1.0 + (1.0 - frame.mist) * (1.0 - 2.0 * min(LEADER, 0.4)) * smoothstep(30.0, 170.0, distance(in_after, frame.eye)) * (0.5 + 1.3 * step(0.93, fract(SEED * 47.0))) / SIZE;
    float age = fract(SEED * 13.0), elder = float(SIZE == 2.0) * 0.5 * smoothstep(0.8, 1.0, age) * frame.mist;
    return SIZE * far_gain * mix(0.9 + 0.22 * age + elder, 1.04, min(3.0 * LEADER, 1.0)) * (1.0 + 1.9 * LEADER) * (1.0 - buried) * (1.0 - far_off);
}
