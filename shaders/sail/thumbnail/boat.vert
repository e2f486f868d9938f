#version 330 core
#include <attributes>  // VIEW in games/sail/thumbnails.py
#include "lib/corner.glsl"
#include "sail/thumbnail/view.glsl"

uniform vec4 u_box;  // the corners of the places that the boat and its wake may cover

out vec2 v_place;
out vec3 v_ground;
flat out float v_pace;

void main() {
    v_place = mix(u_box.xy, u_box.zw, strip_corner());
    v_ground = u_ground * vec3(v_place, 1.0);
    v_pace = in_pace;
    gl_Position = vec4(clip_position(v_place), 0.0, 1.0);
}
