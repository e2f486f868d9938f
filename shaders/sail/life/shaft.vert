#version 330 core
#include <attributes>  // BEAM in games/sail/view/life/shafts.py
#include <frame>
#include "lib/corner.glsl"
#include "sail/life/water_level.glsl"

// One beam of a shaft of light, upright and turned to the camera, or the glow that lies on its
// tile. Fog does not hide them.

out vec2 v_place;  // across it from -1 to 1, and up a beam from 0 to 1
flat out float v_lying;
flat out float v_strength;

#ifdef FINE
const float GLOW_HEIGHT = 0.7;  // clear of the swell
#else
const float GLOW_HEIGHT = 0.1;
#endif

void main() {
    vec2 corner = strip_corner();
    float grown = smoothstep(0.0, FADE_SECONDS, frame.time - in_times.x);
    float gone = smoothstep(0.0, FADE_SECONDS, frame.time - in_times.y);
    float breath = sin(frame.time * 1.1 + in_foot.x * 0.9 + in_foot.y * 1.3);
    vec3 foot = vec3(in_foot.x, water_level(in_foot) + 0.1, in_foot.y);
    float range = distance(foot.xz, frame.eye.xz);
    float width = in_size.x * max(range / 150.0, 1.0) * (1.0 - 0.7 * gone);
    // It leans up the picture, or from overhead it would have no length.
    vec3 upward = normalize(vec3(0.0, 1.0, 0.0) + frame.up * 0.5 * (1.0 - frame.up.y));
    vec3 world = foot + frame.right * (corner.x - 0.5) * width;
    world += upward * in_size.y * (corner.y * grown * (0.92 + 0.08 * breath) + gone * gone * 0.5);
    v_place = vec2(corner.x * 2.0 - 1.0, corner.y);
    v_strength = grown * (1.0 - gone) * (0.85 + 0.15 * breath) * smoothstep(8.0, 24.0, distance(foot, frame.eye));
    v_lying = float(in_size.y == 0.0);
    if (in_size.y == 0.0) {
        v_place = corner * 2.0 - 1.0;
        world = vec3(in_foot.x, GLOW_HEIGHT, in_foot.y) + vec3(v_place.x, 0.0, -v_place.y) * 0.5 * in_size.x;
    }
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
