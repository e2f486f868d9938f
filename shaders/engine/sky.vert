#version 330 core
#include <attributes>  // CORNER in render/passes/sky.py
#include <frame>

const float TURN = 6.2831853;
const float RADIUS = 400.0;
const float BAND_HEIGHT = 0.3;  // of the radius; above it the texture's top row repeats

out vec2 v_uv;

void main() {
    vec3 outward = vec3(sin(in_corner.x * TURN), in_corner.y, -cos(in_corner.x * TURN));
    outward.xz *= in_corner.z;
    v_uv = vec2(in_corner.x * 2.0 + frame.time * 0.001, in_corner.y / BAND_HEIGHT);
    gl_Position = frame.view_projection * vec4(frame.eye + outward * RADIUS, 1.0);
    gl_Position.z = 0.0;  // so that no far plane clips it
}
