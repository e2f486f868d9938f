#version 330 core
#include <attributes>  // CORNER and SEGMENT in games/sail/view/sea/wake.py
#include "sail/water_cache.glsl"

// One stretch of the boat's track, drawn into the cache. The first runs from the boat itself.

uniform vec4 u_boat;  // x, z, heading and pace
uniform float u_clock;

out vec2 v_ground;
out vec3 v_place;  // to starboard of the track, age, and pace

void main() {
    // Ages are negative for the two ends that move with the boat.
    vec4 pose = in_corner.y < 0.5 ? in_newer : in_older;
    vec2 born = in_corner.y < 0.5 ? in_born.xy : in_born.zw;  // when, and how far ahead of the boat
    float age = born.x < 0.0 ? 0.0 : u_clock - born.x;
    pose = born.x < 0.0 ? u_boat : pose;
    vec2 ahead = vec2(sin(pose.z), -cos(pose.z));
    float aside = in_corner.x * (WAKE_HALF_WIDTH + WAKE_SPREAD * age);
    v_ground = pose.xy + ahead * born.y + vec2(-ahead.y, ahead.x) * aside;
    v_place = vec3(aside, age, pose.w);

    // The cache wraps round, so there are four copies, of which those in the wrong place are clipped.
    vec2 at_boat = (u_boat.xy + u_half_extent) / (TEXEL * CACHE_TEXELS);
    vec2 shift = floor(at_boat) + in_corner.zw * sign(fract(at_boat) - 0.5);
    gl_Position = vec4(((v_ground + u_half_extent) / (TEXEL * CACHE_TEXELS) - shift) * 2.0 - 1.0, 0.0, 1.0);
}
