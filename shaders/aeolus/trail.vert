#version 330 core
#include "lib/particle.glsl"

// A shot and its trail, as one strip along its flight. The tail leaves the gun as the head lands.

out vec3 v_place;  // from the tail at 0 to the head at 1, across from -1 to 1, and along in turns
flat out vec4 v_color;
flat out float v_of_wind;

void main() {
    float flight = in_life / LINGER, age = frame.time - in_born, along = float(gl_VertexID >> 1) / JOINTS;
    float head = clamp(age, 0.0, flight), tail = clamp((age - flight) / (LINGER - 1.0), 0.0, flight);
    float then = mix(tail, head, along), side = float(gl_VertexID & 1) * 2.0 - 1.0;
    vec3 centre = particle_centre(then), velocity = in_velocity - vec3(0.0, in_gravity * then, 0.0);
    vec2 way = normalize(vec2(dot(velocity, frame.right), dot(velocity, frame.up)) + vec2(1e-4, 0.0));
    float width = in_first_size.x * (0.3 + 0.7 * along) * (1.0 - 0.6 * tail / flight) * float(age >= 0.0 && age < in_life);
    v_place = vec3(along, side, then * length(in_velocity.xz) * 0.24 - age * 3.0);
    v_color = in_color;
    v_of_wind = in_additive;
    gl_Position = frame.view_projection * vec4(centre + (frame.up * way.x - frame.right * way.y) * side * width * 0.5, 1.0);
}
