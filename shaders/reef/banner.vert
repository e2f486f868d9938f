#version 330 core
#include "corner.glsl"
#include "frame.glsl"

uniform vec2 u_moment;  // the seconds until the banners' own step, and their size in pixels
uniform vec2 u_screen;

in vec3 in_place;
in vec2 in_velocity;
in float in_picture;
in float in_alarm;  // negative for no gauge
in vec3 in_gauge;

out vec3 v_uv;
flat out vec4 v_gauge;

void main() {
    vec2 corner = strip_corner();
    vec3 world = in_place - vec3(in_velocity.x, 0.0, in_velocity.y) * u_moment.x;
    vec4 clip = frame.view_projection * vec4(world, 1.0);
    // On whole pixels, so that the picture stays sharp.
    vec2 pixel = floor((clip.xy / clip.w * 0.5 + 0.5) * u_screen - 0.5 * u_moment.y);
    pixel += (corner * vec2(1.0, 1.25) - vec2(0.0, 0.25)) * u_moment.y;
    v_uv = vec3(corner.x, 1.25 * (1.0 - corner.y), in_picture);
    v_gauge = vec4(in_gauge, in_alarm);
    gl_Position = vec4(pixel / u_screen * 2.0 - 1.0, clip.w > 0.0 ? 0.0 : 2.0, 1.0);
}
