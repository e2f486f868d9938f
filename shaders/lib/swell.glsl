#include <frame>

// Each SWELL_ is a wave vector, a height and a rate, from render/scene/water.py.
vec3 wave(vec4 terms, vec2 ground, float time) {
    float phase = dot(terms.xy, ground) - terms.w * time;
    return terms.z * vec3(terms.xy * cos(phase), sin(phase));
}

// The water's slope in x and z, and its height.
vec3 swell(vec2 ground, float time) {
    vec3 sum = wave(SWELL_0, ground, time) + wave(SWELL_1, ground, time) + wave(SWELL_2, ground, time);
    return sum * (1.0 + SWELL_STORM * frame.rain);
}
