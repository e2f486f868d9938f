#version 330 core
#include "lib/particle.glsl"

// A ring that spreads along the ground. It is a strip, so its empty middle is never shaded.

out float v_across;  // from -1 to 1
flat out vec4 v_color;

void main() {
    float age = frame.time - in_born, spent = age / in_life, turn = float(gl_VertexID >> 1) / JOINTS * 6.2831853;
    float radius = 0.5 * mix(in_first_size.x, in_last_size.x, spent * (2.0 - spent)) * float(spent >= 0.0 && spent < 1.0);
    v_across = float(gl_VertexID & 1) * 2.0 - 1.0;
    v_color = vec4(in_color.rgb, 1.0) * in_color.a * (1.0 - spent);
    radius *= 1.0 - (0.07 - 0.055 * spent) * (1.0 + v_across);
    gl_Position = frame.view_projection * vec4(particle_centre(age) + vec3(cos(turn), 0.0, sin(turn)) * radius, 1.0);
}
