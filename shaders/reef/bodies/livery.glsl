#include "reef/bodies/body.glsl"

const float HIDE_COLOR = 1.0, GLOW = 3.0, ORNAMENT = 4.0, METAL = 5.0;  // as in games/reef/view/models/livery.py
const vec3 PALE = vec3(0.80, 0.88, 0.90);
const vec3 DEAD = vec3(0.04, 0.07, 0.11);  // dark, so that no corpse is taken for a router

uniform vec3 u_liveries[8];  // four for each side
uniform vec3 u_tiers[5];

// A part of 0, or of metal, keeps its own color.
vec3 livery(float part) {
    vec3 color = u_liveries[int(SIDE * 4.0 + clamp(part - 1.0, 0.0, 3.0))];
    return mix(vec3(1.0), part == ORNAMENT && TIER > 0.0 ? u_tiers[int(TIER)] : color, min(part, 1.0) * step(part, ORNAMENT));
}

// Routers pale once they have come down, and the dead darken.
vec3 faded(vec3 color, float dead) {
    return mix(mix(color, PALE, 0.36 * ROUTING * smoothstep(0.5, 1.0, blow_spent())), DEAD + color * 0.45, dead);
}
