#version 330 core
#include <attributes>  // CLASH in games/reef/view/clashes.py
#include "lib/corner.glsl"
#include "reef/fog.glsl"

// Where a charge lands: a glow that faces the eye, or a pool of light on the floor.

uniform float u_seconds;

out vec2 v_place;
flat out vec3 v_clash;  // the fraction of its time that is spent, a seed, and its strength
flat out vec3 v_color;

void main() {
    float spent = clamp((u_seconds - in_born) / CLASH_SECONDS, 0.0, 1.0);
    v_place = strip_corner() * 2.0 - 1.0;
#ifdef POOL
    vec3 world = in_centre + vec3(v_place.x, 0.0, v_place.y) * (3.0 + 1.8 * in_radius) - vec3(0.0, in_height, 0.0);
#else
    // It stands a little back, so that those who meet there are seen against it.
    vec3 world = in_centre + cross(frame.up, frame.right) * 0.8;
    world += (frame.right * v_place.x + frame.up * v_place.y) * (1.5 + 1.3 * in_radius) * min(0.4 + 7.0 * spent, 1.0);
#endif
    float strength = (1.0 - spent * spent) * smoothstep(2.0, 6.0, distance(frame.eye, in_centre));
    float clear = veil(in_centre, 0.0).clear.r;
    strength *= clear;
#ifdef POOL
    strength *= min(9.0 / (in_height * in_height), 1.0);
#endif
    v_clash = vec3(spent, fract(in_born * 7.31), strength);
    v_color = in_color;
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
