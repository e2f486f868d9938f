#include <frame>

// A cool light on the faces that are seen edge on, which parts one dark body from the next.
vec3 rim_light(vec3 world, vec3 normal, vec3 albedo) {
    float edge = clamp(1.0 - dot(normal, normalize(frame.eye - world)) * 2.0, 0.0, 1.0);
    float darkness = clamp(1.0 - (albedo.r + albedo.g) * 0.9, 0.0, 1.0);
    return vec3(0.06, 0.2, 0.25) * edge * darkness * clamp(normal.y + 0.5 * normal.x + 0.5, 0.0, 1.0);
}
