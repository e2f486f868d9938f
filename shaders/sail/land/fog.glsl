// In place of lib/fog.glsl. A landmark rises out of the fog, and so shows from twice as far.
#define fog_at sea_fog_at
#include "sail/fog.glsl"
#undef fog_at

#ifdef FRAGMENT_SHADER
flat in float v_is_landmark;
#else
flat out float v_is_landmark;
#endif

float fog_at(vec3 world) {
    float risen = v_is_landmark * smoothstep(0.0, 9.0, world.y);
    return mix(sea_fog_at(world), distance_fog(world, 0.52), risen);
}

// How far a landmark has gone below the horizon, from 0 to 1. Fog alone would leave its outline.
float hull_down(vec3 world) {
    return smoothstep(LANDMARK_SIGHT * 0.78, LANDMARK_SIGHT, distance(world.xz, frame.focus.xz));
}
