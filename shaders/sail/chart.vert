#version 330 core
#include "corner.glsl"
#include "sail/chart.glsl"

in vec2 in_tile;  // column, row

out vec2 v_texel;  // from the map's north-west corner

void main() {
    vec2 corner = strip_corner();
    vec2 slot = mod(in_tile, float(CHART_TILES));
    v_texel = (in_tile + corner) * float(TILE_TEXELS);
    gl_Position = vec4((slot + corner) / float(CHART_TILES) * 2.0 - 1.0, 0.0, 1.0);
}
