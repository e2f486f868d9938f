// A puff of smoke or spray: four round lobes, which turn, draw apart and dwindle as it ages.

// `at` runs from -1 to 1 across it, and `pose` is the cosine and sine of its turn, and its age.
// Gives 1 in x if that is inside, and 1 in y if it is in the light.
vec2 billow(vec2 at, vec3 pose) {
    vec2 turned = mat2(pose.x, pose.y, -pose.y, pose.x) * at;
    float apart = 0.7 + 0.55 * pose.z;
    vec4 across = turned.x - vec4(0.0, -0.52, 0.5, 0.08) * apart, up = turned.y - vec4(0.34, -0.15, -0.1, -0.55) * apart;
    vec4 room = vec4(0.34, 0.2, 0.24, 0.15) * (1.0 - 0.72 * pose.z * pose.z) - across * across - up * up;
    float inside = max(max(room.x, room.y), max(room.z, room.w));
    return vec2(inside > 0.0, at.y - 0.4 * at.x + 2.0 * inside > 0.1);
}
