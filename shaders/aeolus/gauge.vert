#version 330 core
#include <attributes>  // GAUGE in games/aeolus/view/drawing/gauges.py
#include <frame>
#include "lib/corner.glsl"

out vec2 v_place;  // from the plate's middle, in halves of its height
flat out vec3 v_bar;  // half its width, where its line ends, and whether it is the sea's
flat out vec3 v_color;

void main() {
    float half_width = in_size.x / in_size.y;
    v_place = mix(vec2(-half_width, -1.0), vec2(half_width, 1.0), strip_corner());
    v_bar = vec3(half_width, (in_fraction * 2.0 - 1.0) * (half_width - 0.6), in_of_sea);
    v_color = in_color;
    vec2 offset = (v_place + vec2(0.0, 1.7)) * in_size.y * 0.5;
    gl_Position = frame.view_projection * vec4(in_anchor + frame.right * offset.x + frame.up * offset.y, 1.0);
}
