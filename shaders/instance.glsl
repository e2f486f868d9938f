#include "frame.glsl"

// A vertex of a model (render/mesh.py) and one placing of that model (render/instances.py).
in vec3 in_position;
in vec3 in_sway;
in vec2 in_rhythm;  // radians a second, phase

in vec3 in_place;
in vec3 in_scale;
in vec4 in_rotation;  // a unit quaternion
in float in_phase;

vec3 rotated(vec3 v) {
    return v + 2.0 * cross(in_rotation.xyz, cross(in_rotation.xyz, v) + in_rotation.w * v);
}

float beat() {
    return sin(frame.time * in_rhythm.x + in_rhythm.y + in_phase);
}

vec3 resting_position() {
    return in_place + rotated(in_position * in_scale);
}

vec3 sway() {
    return rotated(in_sway * in_scale) * beat();
}
