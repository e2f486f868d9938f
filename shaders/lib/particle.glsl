#include <attributes>  // PARTICLE in render/scene/effects/particles.py
#include <frame>
#include "lib/corner.glsl"

// A particle is written once. Its whole flight follows from its age.

vec3 particle_centre(float age) {
    return in_origin + (in_velocity - vec3(0.0, 0.5 * in_gravity * age, 0.0)) * age;
}

// From the centre to this vertex, when a fraction of its life is spent. Outside its life it has no size.
vec3 particle_corner(float spent) {
    vec2 size = mix(in_first_size, in_last_size, spent * (2.0 - spent)) * float(spent >= 0.0 && spent < 1.0);
    vec2 offset = mat2(cos(in_turn), sin(in_turn), -sin(in_turn), cos(in_turn)) * (strip_corner() - 0.5) * size;
    return in_lies_flat > 0.5 ? vec3(offset.x, 0.0, offset.y) : frame.right * offset.x + frame.up * offset.y;
}
