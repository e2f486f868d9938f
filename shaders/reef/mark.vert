#version 330 core
#include "corner.glsl"
#include "frame.glsl"

uniform vec2 u_moment;  // the seconds until the marks' own step, and pixels in a point

in vec3 in_start;
in vec3 in_end;
in vec2 in_velocity;
in vec4 in_color;
in vec2 in_style;  // width, and the length of a dash or 0; both in points

out vec4 v_color;
out vec2 v_place;  // across the line from -1 to 1, and along it in dashes

void main() {
    vec2 corner = strip_corner();
    float metres = u_moment.y * distance(frame.eye, frame.focus) / frame.pixels_per_unit;  // in a point
    vec2 way = in_end.xz - in_start.xz + vec2(1e-4, 0.0);
    vec2 along = normalize(way) * in_style.x * metres * 0.5;
    vec2 reach = vec2(-along.y, along.x) * (corner.y * 2.0 - 1.0) + along * (corner.x * 2.0 - 1.0) * 0.6;
    vec3 world = mix(in_start, in_end, corner.x);
    world.xz += reach - in_velocity * u_moment.x;
    // Dashes are counted back from the end, so that they hold still as the start moves.
    float dashes = (1.0 - corner.x) * length(way) / max(in_style.y * metres, 1e-3) + frame.time * 1.5;
    v_place = vec2(corner.y * 2.0 - 1.0, in_style.y > 0.0 ? dashes : 0.0);
    v_color = vec4(in_color.rgb, 1.0) * in_color.a;
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
