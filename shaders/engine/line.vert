#version 330 core
#include <attributes>  // LINE in render/scene/effects/decals.py
#include "lib/corner.glsl"
#include "lib/fog.glsl"
#include <frame>

uniform float u_lag;
uniform float u_pixels_per_point;

out vec4 v_color;
out vec2 v_place;  // across the line from -1 to 1, and along it in dashes

void main() {
    vec2 corner = strip_corner();
    float units = u_pixels_per_point * distance(frame.eye, frame.focus) / frame.pixels_per_unit;  // in a point
    vec2 way = in_end.xz - in_start.xz + vec2(1e-4, 0.0);
    vec2 along = normalize(way) * in_style.x * units * 0.5;
    vec2 reach = vec2(-along.y, along.x) * (corner.y * 2.0 - 1.0) + along * (corner.x * 2.0 - 1.0) * 0.6;
    vec3 world = mix(in_start, in_end, corner.x);
    world.xz += reach - in_velocity * u_lag;
    // Dashes are counted back from the end, so that they hold still as the start moves.
    float dashes = (1.0 - corner.x) * length(way) / max(in_style.y * units, 1e-3) + frame.time * 1.5;
    v_place = vec2(corner.y * 2.0 - 1.0, in_style.y > 0.0 ? dashes : 0.0);
    v_color = vec4(in_color.rgb, 1.0) * in_color.a * (1.0 - fog_at(world));
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
