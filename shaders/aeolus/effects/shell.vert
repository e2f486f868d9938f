#version 330 core
#include "lib/particle.glsl"

// A shell and its trail, as one strip along its flight. Its last joint is the front of the shell.
// The trail leaves the gun only as the shell lands.

out vec3 v_place;  // behind the shell's middle and across, in its radii; and 0 at the tail to 1 at the shell
flat out vec4 v_color;
flat out vec2 v_state;  // whether it is of wind, and whether it is still in flight

// It also bows to one side, or an arc that ran up the screen would look straight.
vec3 flown(float age, float flight) {
    vec3 aside = vec3(-in_velocity.z, 0.0, in_velocity.x) * (in_softness < 0.5 ? 1.0 : -1.0);
    return particle_centre(age) + aside * age * (1.0 - age / flight) * 0.25 * abs(dot(normalize(aside + 1e-5), frame.right));
}

void main() {
    float flight = in_life / LINGER, age = frame.time - in_born, joint = float(gl_VertexID >> 1);
    float along = min(joint / (JOINTS - 1.0), 1.0), side = float(gl_VertexID & 1) * 2.0 - 1.0;
    float head = clamp(age, 0.0, flight), tail = clamp((age - flight) / (LINGER - 1.0), 0.0, flight);
    float then = mix(tail, head, along), radius = in_first_size.x * 0.5 * float(age >= 0.0 && age < in_life);
    vec3 centre = flown(then, flight), step_on = flown(then + 0.01, flight) - centre, gap = flown(head, flight) - centre;
    vec2 way = normalize(vec2(dot(step_on, frame.right), dot(step_on, frame.up)) + vec2(1e-5, 0.0));
    float nose = step(JOINTS, joint), behind = length(vec2(dot(gap, frame.right), dot(gap, frame.up)));
    vec2 offset = (vec2(-way.y, way.x) * side + way * nose) * radius;
    v_place = vec3(behind / max(radius, 1e-3) - nose, side, along);
    v_color = in_color;
    v_state = vec2(in_additive, float(age < flight));
    gl_Position = frame.view_projection * vec4(centre + frame.right * offset.x + frame.up * offset.y, 1.0);
}
