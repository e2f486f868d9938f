#version 330 core
#include <attributes>  // TILE in games/sail/view/sea/water_cache.py
#include "lib/corner.glsl"
#include "lib/fog.glsl"
#include "lib/shadow_space.glsl"
#include "lib/water.glsl"
#include "sail/water_cache.glsl"

// Whatever hardly bends across a tile is worked out here, at its corners.

const float EARLY = 1.0;  // seconds; a group's clock lags a little
const float REVEAL_SECONDS = 1.0;

uniform float u_times[GROUPS];  // tiles take turns, so each group has its own clock
uniform vec4 u_near_boat;       // the box of texels that is shaded in every frame
uniform float u_offset = 0.0;   // from a fragment to the painted texel that it shades

out vec4 v_place;  // texels from the map's north-west corner, and then x and z
out vec3 v_to_eye;
out vec3 v_static_shadow;
out vec2 v_next_shadow;
out vec3 v_dynamic_shadow;
out vec4 v_fog;
out vec3 v_sky;  // what flat water mirrors
out vec3 v_swell_phases;
flat out vec4 v_moment;  // the time, how far exploring has spread, how golden the sky is, pixels
flat out vec4 v_weather;  // lamps, rain and mist; and the edges that are on the frontier
flat out vec3 v_ambient;
flat out vec3 v_sun;
flat out vec3 v_sheen;
flat out vec3 v_glitter;
flat out vec3 v_glitter_source;
flat out vec2 v_right;

#ifdef UNDER
const float MARGIN = PARALLAX_DEPTH;  // the bed is seen through the water of nearer tiles
#else
const float MARGIN = TEXEL;
#endif

// Whether a tile's water, at any height of the swell, is wholly outside one side of the frustum.
bool is_out_of_view(vec3 centre) {
    mat4 rows = transpose(frame.view_projection);
    mat4 planes = mat4(rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1]);
    vec3 half_size = vec3(TILE / 2.0 + MARGIN, 1.0, TILE / 2.0 + MARGIN);
    vec4 reach = half_size * mat4x3(abs(planes[0].xyz), abs(planes[1].xyz), abs(planes[2].xyz), abs(planes[3].xyz));
    return any(lessThan(vec4(centre, 1.0) * planes, -reach));
}

bool is_skipped(float time) {
    vec3 centre = vec3((in_tile + 0.5) * TILE - u_half_extent, 0.0).xzy;
#ifdef FINE
    return is_out_of_view(centre);
#else
    bool is_odd_turn = fract(time * SHADES_A_SECOND * 0.5 + 0.25 + 0.5 * in_tile.y) > 0.5;
    bool is_minor = texel_pixels(centre, TEXEL) < 0.4 || is_out_of_view(centre);
    return in_reason == ITS_TURN && time > 0.0 && is_odd_turn && is_minor;
#endif
}

void main() {
    vec2 first = in_tile * float(TILE_TEXELS), last = first + float(TILE_TEXELS);
    vec2 texel = mix(first, last, strip_corner());
    if (in_reason == NEAR_BOAT) texel = clamp(clamp(texel, u_near_boat.xy, u_near_boat.zw), first, last);
    vec3 world = vec3(texel * TEXEL - u_half_extent, 0.0).xzy;
    v_place = vec4(texel + u_offset, world.xz);
    v_to_eye = frame.eye - world;
    ShadowCoordinates shadow = shadow_coordinates(world, world, UP);
    v_static_shadow = shadow.now;
    v_next_shadow = shadow.next;
    v_dynamic_shadow = shadow.dynamic;
    v_fog = vec4(fog_color_at(world), fog_at(world));
    v_sky = to_linear(sky_gradient(reflect(-normalize(v_to_eye), UP)));

    float time = u_times[int(in_group)];
    float spread = in_explored_at < time + EARLY ? max(time - in_explored_at, 0.0) / REVEAL_SECONDS : -1.0;
    float golden = golden_hour();
    v_swell_phases = swell_phases(world.xz, time);
    v_moment = vec4(time, spread, golden, TEXEL * frame.pixels_per_unit);
    v_weather = vec4(frame.lamps, frame.rain, frame.mist, in_frontier);
    Light light = shade(UP, 0.5);
    v_ambient = light.ambient;
    v_sun = light.sun;
    vec3 daylight = to_linear(mix(frame.fog_color, frame.zenith_color, 0.3)) + 0.3 * (light.ambient + light.sun);
    v_sheen = mix(daylight, to_linear(frame.fog_color + frame.glow_color * 0.6) * vec3(0.85, 0.85, 0.5), golden);
    v_glitter = glitter_light();
    v_glitter_source = glitter_source();
    v_right = frame.right.xz;
    gl_Position = cache_position(in_tile, (texel - first) / float(TILE_TEXELS));
    if (is_skipped(time)) gl_Position = vec4(0.0, 0.0, 2.0, 1.0);
}
