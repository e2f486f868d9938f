#version 330 core
#include <attributes>  // a grid round the origin
#include "lib/swell.glsl"

out vec3 v_world;

void main() {
    // It follows the focus by whole cells, so that the vertices do not swim.
    vec2 ground = in_place + floor(frame.focus.xz / SWELL_GRID + 0.5) * SWELL_GRID;
    float coarse = smoothstep(12.0, 20.0, length(in_place) / SWELL_GRID);
    v_world = vec3(ground.x, swell(ground, frame.time).z * (1.0 - coarse), ground.y);
    gl_Position = frame.view_projection * vec4(v_world, 1.0);
    gl_Position.z = min(gl_Position.z, gl_Position.w * 0.999999);  // past the far plane, too
}
