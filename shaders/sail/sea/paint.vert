#version 330 core
#include <attributes>  // TILE in games/sail/view/sea/water_cache.py
#include "lib/corner.glsl"
#include "sail/water_cache.glsl"

out vec2 v_texel;  // from the map's north-west corner

void main() {
    v_texel = (in_tile + strip_corner()) * float(TILE_TEXELS);
    gl_Position = cache_position(in_tile, strip_corner());
}
