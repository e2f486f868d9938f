#version 330 core
#include "lib/corner.glsl"
#include "aeolus/shroud.glsl"

out vec2 v_cloud;
flat out vec3 v_light;

// A floor of cloud under the whole view, drawn last and furthest, so only where no sea was.
void main() {
    vec2 ground = frame.focus.xz + (strip_corner().yx - 0.5) * 7.0 * distance(frame.eye, frame.focus);
    v_cloud = cloud_uv(ground);
    v_light = daylight();
    gl_Position = frame.view_projection * vec4(ground.x, 0.0, ground.y, 1.0);
    gl_Position.z = gl_Position.w * 0.99999;
}
