#version 330 core
#include "corner.glsl"
#include "sail/chart.glsl"

in vec2 in_tile;  // column, row

out vec2 v_texel;  // from the map's north-west corner

void main() {
    v_texel = (in_tile + strip_corner()) * float(TILE_TEXELS);
    gl_Position = chart_position(in_tile, strip_corner());
}
