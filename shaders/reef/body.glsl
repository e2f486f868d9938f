#include <attributes>  // BODY in games/reef/view/creatures.py

// One body, between its last two steps.
const float SINK_SECONDS = 2.5;

uniform vec2 u_moment;  // how far through the step, and the battle's time

vec3 foot() {
    return mix(in_before, in_after, u_moment.x);
}

float sunk() {
    return smoothstep(0.0, SINK_SECONDS, u_moment.y - in_died_at);
}

// A corpse dwindles into the sand.
float present_size() {
    return in_size * (1.0 - smoothstep(0.85 * CORPSE_SECONDS, CORPSE_SECONDS, u_moment.y - in_died_at));
}
