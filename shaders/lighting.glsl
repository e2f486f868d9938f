#include "frame.glsl"

vec3 hemisphere_light(vec3 normal) {
    return mix(frame.ground_light, frame.sky_light, normal.y * 0.5 + 0.5);
}

vec3 direct_light(vec3 normal) {
    return frame.sun_light * max(dot(normal, frame.to_sun), 0.0);
}

// How far outside the map a point lies; negative inside.
float past_rim(vec2 point) {
    vec2 past = abs(point) - frame.half_extent;
    return length(max(past, 0.0)) + min(max(past.x, past.y), 0.0);
}

const float RIM_FOG = 1.75;

// Measured along the ground from the focus, so zooming does not change how far one sees.
float fog_of_thickness(vec3 world, float thickness) {
    float way = distance(world.xz, frame.focus.xz) * thickness;
    return smoothstep(frame.fog_start, frame.fog_end, way);
}

// It thickens towards the rim, so that the map never ends in a sharp horizon.
float fog_at(vec3 world) {
    return fog_of_thickness(world, mix(1.0, RIM_FOG, smoothstep(-54.0, 0.0, past_rim(world.xz))));
}

// How many pixels the narrow side of one unit of surface covers.
float pixels_across(vec3 world, vec3 normal) {
    vec3 to_eye = frame.eye - world;
    return frame.pixels_per_unit * abs(dot(normal, to_eye)) / dot(to_eye, to_eye);
}

// Texels smaller than a pixel sparkle, so textures fade to their mean colour before then.
// On a software rasteriser this costs far less than mipmaps.
float texture_detail(float pixels_per_texel) {
    return smoothstep(0.1, 0.9, pixels_per_texel);
}
