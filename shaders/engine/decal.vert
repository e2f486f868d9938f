#version 330 core
#include <attributes>  // DECAL in render/scene/effects/decals.py
#include "lib/corner.glsl"
#include "lib/fog.glsl"
#include <frame>

// A ring, a sector or a square that lies flat.

out vec2 v_place;  // from its middle, with x the way that it faces
flat out vec4 v_color;
flat out vec4 v_shape;  // radius, line, inside, square
flat out vec3 v_edges;  // the normal of its straight side, and pixels in a unit

void main() {
    float radius = in_size.x * (1.0 + in_style.z * sin(frame.time * 4.0));
    v_place = (strip_corner() * 2.0 - 1.0) * (radius + 0.3);
    vec2 ahead = vec2(cos(in_arc.x), sin(in_arc.x));
    vec2 ground = in_centre.xz + ahead * v_place.x + vec2(-ahead.y, ahead.x) * v_place.y;
    v_color = vec4(in_color.rgb, 1.0) * in_color.a * (1.0 - fog_at(in_centre));
    v_shape = vec4(radius, in_size.y, in_style.xy);
    v_edges.xy = in_arc.y < 3.0 ? vec2(sin(in_arc.y), -cos(in_arc.y)) : vec2(0.0);
    v_edges.z = 0.8 * frame.pixels_per_unit / distance(frame.eye, in_centre);
    gl_Position = frame.view_projection * vec4(ground.x, in_centre.y, ground.y, 1.0);
}
