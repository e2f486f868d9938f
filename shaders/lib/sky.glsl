#include "lib/lighting.glsl"

// 1 at dawn and dusk, and 0 by day and by night.
float golden_hour() {
    return smoothstep(0.13, 0.33, frame.glow_color.r);
}

// The sky without its clouds. At the horizon it is the fog's color, so the two meet with no seam.
vec3 sky_gradient(vec3 direction) {
    float below_zenith = 1.0 - max(direction.y, 0.0);
    below_zenith *= below_zenith;
    vec3 glow = haze_color(direction) - frame.fog_color;
    float haze = below_zenith * below_zenith * below_zenith;
    return mix(frame.zenith_color, frame.fog_color, haze) + glow * (0.35 + 0.65 * below_zenith);
}
