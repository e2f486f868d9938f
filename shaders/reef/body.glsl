// One body (games/reef/view/creatures.py), between its last two steps.
const float SINK_SECONDS = 2.5;
const float CORPSE_SECONDS = 60.0;  // as in creatures.py

uniform vec2 u_moment;  // how far through the step, and the battle's time

in vec3 in_before;  // on the floor
in vec3 in_after;
in vec2 in_facing;
in float in_size;
in float in_side;
in float in_routing;
in float in_striking;
in float in_died_at;
in float in_seed;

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
