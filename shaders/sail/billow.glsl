// A puff of smoke or spray: a heap of three round lobes, with a flat foot and a shaded underside.

// `at` runs from -1 to 1 across it. Gives 1 in x if that is inside, and 1 in y if it is in the light.
vec2 billow(vec2 at) {
    vec3 across = at.x - vec3(-0.05, -0.55, 0.5), up = at.y - vec3(0.25, -0.25, -0.15);
    vec3 room = vec3(0.4, 0.2, 0.25) - across * across - up * up;
    float inside = max(max(room.x, room.y), room.z);
    return vec2(inside > 0.0 && at.y > -0.62, at.y + inside > -0.08);
}
