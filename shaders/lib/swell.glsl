#include <frame>

// Three sine waves. Each SWELL_ is a wave vector, a height and a rate, from render/scene/water.py.

vec3 swell_phases(vec2 ground, float time) {
    return ground * mat3x2(SWELL_0.xy, SWELL_1.xy, SWELL_2.xy) - vec3(SWELL_0.w, SWELL_1.w, SWELL_2.w) * time;
}

vec3 swell_of(vec3 phases) {
    const vec3 HEIGHTS = vec3(SWELL_0.z, SWELL_1.z, SWELL_2.z);
#if defined(COARSE) && !defined(FINE)
    // Smoothed triangle waves are near enough for shading, and far quicker in software.
    vec3 up = abs(fract(phases / 6.2831853 + 0.25) * 2.0 - 1.0), along = abs(fract(phases / 6.2831853) * 2.0 - 1.0);
    vec3 sines = 1.0 - 2.0 * up * up * (3.0 - 2.0 * up), cosines = along * 2.0 - 1.0;
#else
    vec3 sines = sin(phases), cosines = cos(phases);
#endif
    return vec3(mat3x2(SWELL_0.xy, SWELL_1.xy, SWELL_2.xy) * (HEIGHTS * cosines), dot(HEIGHTS, sines));
}

float swell_gain(float rain) {
    return 1.0 + SWELL_STORM * rain;
}

// The water's slope in x and z, and its height.
vec3 swell(vec2 ground, float time) {
    return swell_of(swell_phases(ground, time)) * swell_gain(frame.rain);
}
