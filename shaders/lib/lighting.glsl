#include <frame>

// The light on a surface, in two parts, since a shadow takes away only the sun's.
struct Light {
    vec3 ambient;
    vec3 sun;
};

// Hemisphere ambient and Lambert diffuse. An `emissive` of 1 replaces both with the surface's own color.
Light shade(vec3 normal, float emissive) {
    vec3 ambient = mix(frame.ground_light, frame.sky_light, normal.y * 0.5 + 0.5);
    vec3 sun = frame.sun_light * max(dot(normal, frame.to_sun), 0.0);
    return Light(mix(ambient, vec3(1.0), emissive), sun * (1.0 - emissive));
}

vec3 unshadowed(vec3 normal, float emissive) {
    Light light = shade(normal, emissive);
    return light.ambient + light.sun;
}

// Measured along the ground from what the camera looks at, so zooming out does not fog it over.
float distance_fog(vec3 world, float density) {
    vec2 offset = world.xz - frame.focus.xz, line = frame.fog_from - frame.focus.xz;
    offset -= line * clamp(dot(offset, line) / max(dot(line, line), 1e-6), 0.0, 1.0);
    float range = length(offset) * density * frame.fog_density;
    return smoothstep(frame.fog_range.x, frame.fog_range.y, range);
}
