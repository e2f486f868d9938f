#version 330 core
#include "lib/color.glsl"

// One step of a dual filter: four bilinear taps on the way down, and a tent on the way up.

const float THRESHOLD = 1.25;  // in linear light; white in the sun stays under it
const float SCATTER = 0.55;   // how much of each level's glow comes from the wider ones

uniform sampler2D u_picture;

in vec2 v_uv;

out vec4 f_color;

vec3 tap(vec2 texels) {
    vec3 color = texture(u_picture, v_uv + texels / vec2(textureSize(u_picture, 0))).rgb;
#ifdef HIGHLIGHTS
    vec3 light = to_linear(color);
    float peak = max(light.r, max(light.g, light.b));
    return light * (max(peak - THRESHOLD, 0.0) / max(peak, THRESHOLD));
#else
    return color;
#endif
}

vec3 diagonals(float reach) {
    return 0.25 * (tap(vec2(-reach, -reach)) + tap(vec2(reach, -reach))
                 + tap(vec2(-reach, reach)) + tap(vec2(reach, reach)));
}

void main() {
#if defined(HIGHLIGHTS)
    f_color = vec4(diagonals(1.0), 1.0);
#elif defined(UPSAMPLE)
    f_color = vec4(diagonals(0.75), 1.0) * SCATTER;
#else
    f_color = vec4(0.5 * (diagonals(1.0) + tap(vec2(0.0))), 1.0);
#endif
}
