#include <frame>
#include <attributes>  // VERTEX in render/scene/mesh.py, and INSTANCE in instances.py

vec3 rotated(vec3 v) {
    return v + 2.0 * cross(in_rotation.xyz, cross(in_rotation.xyz, v) + in_rotation.w * v);
}

float sway_wave() {
    return sin(frame.time * in_sway_wave.x + in_sway_wave.y + in_phase);
}

vec3 resting_position() {
    return in_translation + rotated(in_position * in_scale);
}

vec3 sway() {
#ifdef PLAIN
    return vec3(0.0);
#else
    return rotated(in_sway * in_scale) * sway_wave();
#endif
}
