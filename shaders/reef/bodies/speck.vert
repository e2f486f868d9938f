#version 330 core
#include "reef/bodies/body.glsl"
#include "reef/fog.glsl"
#include "reef/bodies/livery.glsl"

out vec3 v_color;

// A body that is only a few pixels across: one triangle that faces the camera, lit at its tip.
void main() {
    float tip = float(gl_VertexID == 1), dead = sunk();
    vec3 ground = mix(in_before, in_after, u_moment.x) + vec3(in_blow.y, 0.0, in_blow.z) * abs(in_blow.w) * blow_reach();
    ground += vec3(heave(), LIFT).xzy * (1.0 - dead);
    vec3 corner = frame.right * (0.62 * float(1 - gl_VertexID)) + frame.up * (tip * (0.8 + 0.5 * SEED) - 0.2);
    vec3 color = mix(livery(HIDE_COLOR) * 0.9, livery(ORNAMENT), tip * (0.25 + 0.55 * SEED + 0.3 * STRIKING));
    // From low down every speck is far off, and that is cheaper to assume than to work out.
    v_color = mix(faded(color, dead), frame.fog_color, max(0.85 * water_fog(ground), 0.75 * IMMERSION));
    gl_Position = frame.view_projection * vec4(ground + corner * SIZE * (1.0 - 0.5 * dead), 1.0);
}
