#version 330 core
#include <attributes>  // VIEW in games/sail/thumbnails.py
#include "lib/corner.glsl"
#include "sail/thumbnail/view.glsl"

uniform float u_reach;  // of the map's picture, from its centre
uniform sampler2D u_explored;

out vec4 v_uvs;  // in the map, and in the boats' charts

void main() {
    vec3 ground = u_ground * vec3(strip_corner(), 1.0);
    vec2 world = in_position + mat2(-in_ahead.y, in_ahead.x, -in_ahead) * ground.xy / ground.z;
    vec2 tile = (world - in_window) / TILE + vec2(0.0, WINDOW * float(gl_InstanceID));
    v_uvs = vec4(world / u_reach * 0.5 + 0.5, tile / vec2(textureSize(u_explored, 0)));
    // With the ground's depth as w, the rasteriser does the perspective.
    gl_Position = vec4(clip_position(strip_corner()), 0.0, 1.0) / ground.z;
}
