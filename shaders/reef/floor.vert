#version 330 core
#include <attributes>  // VERTEX in games/reef/view/floor.py
#include "reef/fog.glsl"

uniform vec4 u_extent;  // 1 / the picture's size in metres, then its size in texels
uniform float u_blend;  // from one frame of the caustics to the next

out vec2 v_uv;
out vec2 v_caustic_uv;
out float v_clear;
flat out vec4 v_frame;  // llvmpipe reads flat inputs faster than uniforms
flat out vec3 v_fog_color;

void main() {
    v_uv = in_position.xz * u_extent.xy + 0.5;
    v_caustic_uv = v_uv * u_extent.zw / CAUSTIC_TEXELS;
    vec2 inside = min(v_uv, 1.0 - v_uv) * u_extent.zw;  // texels from the picture's edge
    v_clear = (1.0 - water_fog(in_position)) * smoothstep(60.0, 150.0, min(inside.x, inside.y));
    v_frame = vec4(1.0 / frame.resolution, u_blend, frame.time);
    v_fog_color = frame.fog_color;
    gl_Position = frame.view_projection * vec4(in_position, 1.0);
}
