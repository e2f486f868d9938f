#version 330 core
#include <attributes>  // CLASH in games/reef/view/clashes.py
#include <frame>
#include "lib/corner.glsl"

// Where a charge lands: a burst that faces the eye, a ring round the line of the charge, or a
// ring and a pool of light on the floor.

uniform float u_seconds;

out vec2 v_place;
flat out vec3 v_clash;  // the fraction of its time that is spent, a seed, and its opacity
flat out vec3 v_color;
flat out vec2 v_splash;  // the way on the screen in which the burst reaches furthest

void main() {
    float spent = clamp((u_seconds - in_born) / CLASH_SECONDS, 0.0, 1.0), left = 1.0 - spent;
    float spread = 1.0 - left * left * left;
    vec3 way = vec3(in_way.x, 0.0, in_way.y), aside = vec3(-way.z, 0.0, way.x), world = in_centre;
    v_place = strip_corner() * 2.0 - 1.0;
#if PART == 0
    // It stands a little back, so that the leader of the charge is seen against it.
    world += cross(frame.up, frame.right) * 1.3;
    world += (frame.right * v_place.x + frame.up * v_place.y) * in_radius * 2.0 * min(0.3 + 7.0 * spent, 1.0);
#elif PART == 1
    // It leans with the charge, so that it is no mere line from the side.
    vec3 to_eye = frame.eye - in_centre;
    aside += way * (0.55 * clamp(dot(to_eye, aside) * 0.3, -1.0, 1.0));
    world += way * spread + (aside * v_place.x + (vec3(0.0, 1.0, 0.0) - 0.2 * way) * v_place.y) * in_radius * 1.55 * spread;
#else
    world += vec3(0.0, -CLASH_HEIGHT, 0.0) + (way * v_place.x + aside * v_place.y) * in_radius * 2.7 * spread;
#endif
    v_clash = vec3(spent, fract(in_born * 7.31), smoothstep(3.0, 7.0, distance(frame.eye, in_centre)));
    v_splash = vec2(dot(way, frame.right), dot(way, frame.up) + 0.6) * 0.85;
    v_color = in_color;
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
