#include "lib/lighting.glsl"

#define IMMERSION frame.mist  // as in games/reef/view/palette.py

const float DEEP_FOG_TOP = 1.0;      // heights, where the plain is 0
const float DEEP_FOG_BOTTOM = -15.0;
const vec3 ABSORPTION = vec3(0.031, 0.023, 0.022);  // a metre: red goes first
const vec3 EDGE_LIGHT = vec3(0.42, 0.56, 0.78);
const vec3 SUN_GLOW = vec3(0.95, 0.6, 0.36);

// Thicker with depth, and with distance from what the camera looks at.
float water_fog(vec3 world) {
    float deep = smoothstep(0.0, 1.0, (DEEP_FOG_TOP - world.y) / (DEEP_FOG_TOP - DEEP_FOG_BOTTOM));
    return 1.0 - (1.0 - 0.6 * deep) * (1.0 - 0.86 * distance_fog(world, 1.0));
}

// Where the sun's glow is seen. It is low, and near the line of battle, so that a level camera takes it in.
vec3 to_glow() {
    return normalize(frame.to_sun * vec3(1.0, 0.27, 0.25));
}

// From 0 to 1: a broad lobe about the sun.
float sunward(vec3 ray) {
    float glow = 0.5 + 0.5 * dot(ray, to_glow());
    glow *= glow;
    glow *= glow;
    return glow * glow * glow;
}

// Open water, in a direction. It brightens towards the surface, and towards the sun.
vec3 water_color(vec3 ray) {
    float up = max(ray.y, 0.0), glow = sunward(ray) * smoothstep(-0.02 - 0.16 * IMMERSION, 0.36, ray.y);
    float bright = up * (0.3 + 1.1 * up) + 0.85 * glow, core = glow * glow * glow;
    bright /= 1.0 + 0.4 * bright;
    return mix(frame.fog_color, frame.zenith_color * vec3(0.2 + 0.5 * bright, 0.92, 0.95), bright) + SUN_GLOW * (0.17 * core + 0.22 * core * core * core);
}

// The water between the eye and a point: a color is seen as color * clear + haze.
struct Veil {
    vec3 clear;
    vec3 haze;
};

// To `fog`, a low eye adds Beer–Lambert absorption, from about as far off as what it looks at.
Veil veil(vec3 world, float fog) {
    vec3 ray = world - frame.eye;
    float away = max(length(ray), 1e-3), subject = distance(frame.eye.xz, frame.focus.xz);
    vec3 clear = (1.0 - fog) * exp(-ABSORPTION * (IMMERSION * max(away - subject - 5.0, 0.0)));
    return Veil(clear, water_color(ray / away) * (1.0 - clear.g));
}

// The fraction of sunlight. Low down it pools round what is looked at, so the foreground is in shade.
float sun_pool(vec3 world) {
    vec2 offset = world.xz - frame.focus.xz, sight = frame.focus.xz - frame.eye.xz;
    float reach = dot(sight, sight) + 16.0, along = dot(offset, sight) / reach;
    float aside = dot(offset, offset) / reach / (1.0 + 7.0 * max(along, 0.0)) - 1.2 * min(along + 0.12, 0.0);
    return mix(1.0, 0.12 + 1.1 / (1.0 + 14.0 * aside * aside + 2.0 * aside), IMMERSION);
}

// From above, the light is likewise brightest in the middle of the view, and deep blue at its edges.
vec3 spotlight(vec3 world) {
    vec2 offset = world.xz - frame.focus.xz;
    vec3 sight = vec3(frame.focus.x, 0.0, frame.focus.z) - frame.eye;
    float aside = smoothstep(0.03, 0.42, dot(offset, offset) / (dot(sight, sight) + 2500.0));
    return mix(vec3(1.0), mix(vec3(1.06, 1.02, 1.0), EDGE_LIGHT, aside * (1.6 - 0.6 * aside)), 1.0 - IMMERSION);
}

// Murky water hides detail sooner than air does, and at any angle.
float detail_strength(vec3 world, float texel_size) {
    return smoothstep(0.5, 1.5, texel_size * frame.pixels_per_unit / distance(frame.eye, world));
}
