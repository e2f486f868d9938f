// In place of lib/fog.glsl. A landmark fades to a faint silhouette, which shows from twice as far.
#include "lib/lighting.glsl"

#ifdef FRAGMENT_SHADER
flat in float v_is_landmark;
#else
flat out float v_is_landmark;
#endif

float fog_at(vec3 world) {
    return mix(distance_fog(world, 1.0), distance_fog(world, 0.52), 0.38 * v_is_landmark);
}

// How far a landmark has gone below the horizon, from 0 to 1. Fog alone would leave its outline.
float hull_down(vec3 world) {
    float away = distance(world.xz, frame.focus.xz) * frame.fog_density;
    return smoothstep(LANDMARK_SIGHT * 0.78, LANDMARK_SIGHT, away);
}
