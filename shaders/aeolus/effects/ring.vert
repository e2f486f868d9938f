#version 330 core
#include "lib/particle.glsl"

// A ring that spreads along the ground. It is a strip, so its empty middle is never shaded.

out vec2 v_place;  // inwards from -1 to 1, and round in turns
flat out vec4 v_color;
flat out float v_spent;

void main() {
    float age = frame.time - in_born, spent = age / in_life, turn = float(gl_VertexID >> 1) / JOINTS * 6.2831853;
    float radius = 0.5 * mix(in_first_size.x, in_last_size.x, spent * (2.0 - spent)) * float(spent >= 0.0 && spent < 1.0);
    v_place = vec2(float(gl_VertexID & 1) * 2.0 - 1.0, turn / 6.2831853);
    v_spent = spent;
    v_color = vec4(in_color.rgb, 1.0) * in_color.a;
    radius *= 1.0 - (0.075 - 0.05 * spent) * (1.0 + v_place.x);
    gl_Position = frame.view_projection * vec4(particle_centre(age) + vec3(cos(turn), 0.0, sin(turn)) * radius, 1.0);
}
