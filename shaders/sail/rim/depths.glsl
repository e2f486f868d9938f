#include "lib/fog.glsl"
#include "sail/past_rim.glsl"

// The light and the air below the map's edge. The constants are in games/sail/view/rim/rim.py.

const float RIM_TEXEL = 0.5625;

// 0 at the sea's level and 1 on the floor.
float depth_of(vec3 world) {
    return clamp(-world.y / FLOOR_DEPTH, 0.0, 1.0);
}

// The fog is thinner lower down, or a low camera would never see the floor. Mist pools there.
float deep_fog(vec3 world) {
    float depth = depth_of(world);
    return mix(distance_fog(world, mix(1.0, DEEP_FOG, depth)), 1.0, 0.34 * frame.mist * sqrt(depth));
}

// The fog, over a veil of its color in shade that thickens with depth. Alpha is how much they hide.
vec4 deep_haze(vec3 world) {
    float depth = depth_of(world), fog = deep_fog(world);
    float veil = 0.21 * depth + 0.27 * smoothstep(0.0, 90.0, past_rim(world.xz)) + 1e-4;
    vec3 color = fog_color_at(world), shaded = color * mix(vec3(0.62, 0.76, 0.9), vec3(0.24, 0.38, 0.58), depth);
    float hidden = mix(veil, 1.0, fog);
    return vec4(mix(shaded, color, fog / hidden), hidden);
}

// What to multiply a display color by. Less of the sun reaches down, so it grows dim and blue.
vec3 deep_light(vec3 world, vec3 normal, float translucency) {
    Light light = shade(normal, translucency);
    float depth = depth_of(world);
    vec3 sun = light.sun * cloud_shadow(world.xz) * (1.0 - 0.7 * depth);
    vec3 ambient = light.ambient * mix(vec3(1.0), vec3(0.6, 0.8, 1.05), depth);
    return to_display(ambient + sun + lamp_light(world, normal));
}

// The color of foam, mist and cloud.
vec3 white_light() {
    Light light = shade(vec3(0.0, 1.0, 0.0), 1.0);
    return min(to_display(light.ambient + light.sun), 1.0);
}

// The height below which the sea hides a point that is outside the map. In `fast` the water writes
// no depth, so what is behind it has to hide itself. It also spares many pixels.
float sight_line(vec2 ground) {
    vec2 past = abs(ground) - u_half_extent;
    vec2 inside = max(u_half_extent - sign(ground) * frame.eye.xz, 1e-3);
    vec2 heights = -max(past, 0.0) * max(frame.eye.y, 0.0) / inside;
    return min(heights.x, heights.y);
}
