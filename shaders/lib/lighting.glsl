#include <frame>
#include "lib/color.glsl"
#include "lib/noise.glsl"

// The linear light on a surface, in two parts, since a shadow takes away only the sun's.
struct Light {
    vec3 ambient;
    vec3 sun;
};

// Hemisphere ambient and Lambert diffuse. A `translucency` of 1 lights every face as if it lay flat.
Light shade(vec3 normal, float translucency) {
    vec3 ambient = mix(frame.ground_light, frame.sky_light, mix(normal.y * 0.5 + 0.5, 1.0, translucency));
    float facing = mix(max(dot(normal, frame.to_sun), 0.0), 0.5 + 0.4 * frame.to_sun.y, translucency);
    return Light(ambient, frame.sun_light * facing);
}

// What to multiply a display color by. An `emissive` of 1 leaves it as it is.
vec3 unshadowed(vec3 normal, float emissive) {
    Light light = shade(normal, 0.0);
    return mix(to_display(light.ambient + light.sun), vec3(1.0), emissive);
}

// The fraction of sunlight that the clouds let through.
float cloud_shadow(vec2 ground) {
#ifdef HAS_SKY
    // The offset starts a scene in a gap between them.
    vec4 noise = noise_at((ground - WIND * frame.time) * 0.42 + vec2(120.0, 28.0));
    float density = noise.x * 0.74 + noise.y * 0.2 + noise.z * 0.06 + 0.22 * frame.clouds;
    return 1.0 - 0.8 * frame.to_sun.y * smoothstep(0.635, 0.695, density);
#else
    return 1.0;
#endif
}

uniform sampler2D u_light_map;  // alpha is the lights' height, weighted by their luminance

// The local lights. Looking a little way along the normal favours the faces that turn to them.
vec3 lamp_light(vec3 world, vec3 normal) {
#ifdef HAS_LIGHTS
    vec4 bounds = frame.light_map_bounds;
    vec4 lamps = textureLod(u_light_map, (world.xz + normal.xz * 2.5 - bounds.xy) * bounds.z + 0.5, 0.0);
    float above = world.y - lamps.a / max(luminance(lamps.rgb), 1e-4);
    return lamps.rgb / (1.0 + above * above * 0.025);
#else
    return vec3(0.0);
#endif
}

// Measured along the ground from what the camera looks at, so zooming out does not fog it over.
float distance_fog(vec3 world, float density) {
    vec2 offset = world.xz - frame.focus.xz, line = frame.fog_from - frame.focus.xz;
    offset -= line * clamp(dot(offset, line) / max(dot(line, line), 1e-6), 0.0, 1.0);
    float range = length(offset) * density * frame.fog_density;
    return smoothstep(frame.fog_range.x, frame.fog_range.y, range);
}

// The fog's color in a direction, which is also the sky's at the horizon. It is brighter towards
// the sun. That fades out below the horizon, where the background is the plain fog color.
vec3 haze_color(vec3 direction) {
#ifdef HAS_SKY
    float towards = max(dot(direction, frame.glow_position), 0.0);
    towards *= towards * towards;
    float level = smoothstep(-frame.haze_depth, 0.0, direction.y);
    return frame.fog_color + frame.glow_color * (level * towards * (0.45 + 0.55 * towards * towards));
#else
    return frame.fog_color;
#endif
}

vec3 fog_color_at(vec3 world) {
    return haze_color(normalize(world - frame.eye));
}
