#version 330 core
#include <attributes>  // RAINBOW in games/sail/view/rim/layout.py
#include "sail/rim/depths.glsl"

out vec2 v_place;  // in its own plane, from the middle of its feet
out float v_above_sea;
out float v_opacity;
flat out float v_radius;

// Half a ring, which leans outwards so that it shows from above as well as from the sea.
void main() {
    float angle = 3.14159265 * float(gl_VertexID / 2) / float(RAINBOW_VERTICES / 2 - 1);
    v_place = vec2(cos(angle), sin(angle)) * (in_radius + ((gl_VertexID & 1) == 0 ? -7.0 : 1.0));
    vec2 ground = in_foot.xz + vec2(-in_outward.y, in_outward.x) * v_place.x + in_outward * v_place.y * 0.62;
    vec3 world = vec3(ground.x, in_foot.y + v_place.y * 0.78, ground.y);

    float sunshine = smoothstep(0.12, 0.5, luminance(frame.sun_light)) * max(1.0 - 2.5 * frame.lamps, 0.0);
    v_opacity = 0.42 * sunshine * (1.0 - deep_fog(world)) * smoothstep(0.1, 0.75, sin(angle));
    v_radius = in_radius;
    v_above_sea = world.y - sight_line(world.xz);
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
