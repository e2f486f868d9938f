#include <frame>

// Slides a point down its sunbeam to the ground; depth is its height. The map's texels are then
// squares on the ground, like the pixel art, and a level surface cannot shadow itself.
// `run` is how far a shadow falls for each unit of height.
vec3 shadow_space(vec3 world, vec4 bounds, vec2 run) {
    vec2 ground = world.xz + run * world.y;
    vec2 north_up = (ground - bounds.xy) * vec2(1.0, -1.0);  // keeps front faces anticlockwise
    return vec3(north_up * bounds.z + 0.5, (frame.shadow_heights.x - world.y) * frame.shadow_heights.y);
}

vec3 dynamic_shadow_space(vec3 world) {
    return shadow_space(world, frame.dynamic_shadow_bounds, -frame.to_sun.xz / frame.to_sun.y);
}

// Where a point lies in each map.
struct ShadowCoordinates {
    vec3 now;
    vec2 next;  // the static map that is being faded in
    vec3 dynamic;
};

#ifdef FINE
const float SHADOW_FILTER_TEXELS = 3.0;
#else
const float SHADOW_FILTER_TEXELS = 2.5;
#endif

// Normal-offset bias: steps off a slope by as far as the filter reaches, which prevents acne.
vec3 biased(vec3 world, vec3 normal, vec4 bounds) {
    return world + normal * (0.03 + length(normal.xz) * bounds.w * SHADOW_FILTER_TEXELS);
}

// The static maps hold meshes at rest, so a frond must not sway through its own shadow.
ShadowCoordinates shadow_coordinates(vec3 resting, vec3 world, vec3 normal) {
    vec3 point = biased(resting, normal, frame.static_shadow_bounds);
    return ShadowCoordinates(
        shadow_space(point, frame.static_shadow_bounds, frame.shadow_runs.xy),
        shadow_space(point, frame.next_shadow_bounds, frame.shadow_runs.zw).xy,
        dynamic_shadow_space(biased(world, normal, frame.dynamic_shadow_bounds))
    );
}
