#include "frame.glsl"

const float DEEP_FOG_TOP = 1.0;      // heights, where the plain is 0
const float DEEP_FOG_BOTTOM = -15.0;

// Thicker with depth, and with distance from what the camera looks at.
float water_fog(vec3 world) {
    float deep = smoothstep(0.0, 1.0, (DEEP_FOG_TOP - world.y) / (DEEP_FOG_TOP - DEEP_FOG_BOTTOM));
    float far = smoothstep(frame.fog_start, frame.fog_end, distance(world.xz, frame.focus.xz));
    return 1.0 - (1.0 - 0.9 * deep) * (1.0 - 0.8 * far);
}

vec3 lit(vec3 color, vec3 normal, float glow) {
    vec3 light = mix(frame.ground_light, frame.sky_light, normal.y * 0.5 + 0.5)
               + frame.sun_light * max(dot(normal, frame.to_sun), 0.0);
    return color * mix(light, vec3(1.0), glow);
}

// Grain fades out before a texel is smaller than a pixel.
float grain_detail(vec3 world, float texel) {
    return smoothstep(0.5, 1.5, texel * frame.pixels_per_unit / distance(frame.eye, world));
}
