#include "lib/shadow.glsl"
#include "lib/water.glsl"
#include "sail/fog.glsl"

// The light on one texel of the sea.

struct SeaLight {
    vec3 ambient;  // with the lamps
    vec3 sun;      // as much of it as gets there
    float sun_fraction;
};

SeaLight sea_light(vec3 world) {
    ShadowCoordinates shadow = shadow_coordinates(world, world, UP);
    // The boat's map is clamped at its edges, and says nothing of what lies outside it.
    vec2 outside = step(0.49, abs(shadow.dynamic.xy - 0.5));
    float boat = max(dynamic_visibility(shadow.dynamic), max(outside.x, outside.y));
    float fraction = static_visibility(shadow.now, shadow.next) * boat * cloud_shadow(world.xz);
    Light light = shade(UP, 0.5);
    vec3 ambient = light.ambient * sky_visibility(world, UP) + lamp_light(vec3(world.x, 0.0, world.z), UP);
    return SeaLight(ambient, light.sun * fraction, fraction);
}
