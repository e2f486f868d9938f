#include "lib/shadow.glsl"
#include "lib/water.glsl"
#include "lib/fog.glsl"
#include "sail/past_rim.glsl"

// The light on one texel of the sea.

struct SeaLight {
    vec3 ambient;  // with the lamps
    vec3 sun;      // as much of it as gets there
    float sun_fraction;
};

// `open` is the light where nothing is in its way.
SeaLight sea_light(vec3 world, ShadowCoordinates shadow, Light open) {
    // The boat's map is clamped at its edges, and says nothing of what lies outside it.
    vec2 outside = step(0.49, abs(shadow.dynamic.xy - 0.5));
    float boat = max(dynamic_visibility(shadow.dynamic), max(outside.x, outside.y));
    float fraction = static_visibility(shadow.now, shadow.next) * boat * cloud_shadow(world.xz);
    vec3 ambient = open.ambient + lamp_light(vec3(world.x, 0.0, world.z), UP);
    return SeaLight(ambient, open.sun * fraction, fraction);
}

SeaLight sea_light(vec3 world) {
    return sea_light(world, shadow_coordinates(world, world, UP), shade(UP, 0.5));
}
