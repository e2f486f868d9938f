#version 330 core
#include <attributes>  // TILE in games/sail/view/sea/water_cache.py
#include "lib/corner.glsl"
#include "lib/swell.glsl"
#include "sail/water_cache.glsl"

const float EARLY = 1.0;  // seconds; a group's clock lags a little

uniform float u_times[GROUPS];  // tiles take turns, so each group has its own clock
uniform vec4 u_near_boat;       // the box of texels that is shaded in every frame

out vec2 v_texel;  // from the map's north-west corner
flat out float v_time;
flat out float v_explored_for;  // seconds, or -1

void main() {
    vec2 first = in_tile * float(TILE_TEXELS), last = first + float(TILE_TEXELS);
    v_texel = mix(first, last, strip_corner());
    if (in_is_clipped > 0.5) v_texel = clamp(clamp(v_texel, u_near_boat.xy, u_near_boat.zw), first, last);
    v_time = u_times[int(in_group)];
    v_explored_for = in_explored_at < v_time + EARLY ? max(v_time - in_explored_at, 0.0) : -1.0;
    gl_Position = cache_position(in_tile, (v_texel - first) / float(TILE_TEXELS));
}
