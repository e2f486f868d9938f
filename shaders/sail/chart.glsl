// The chart holds the painted water of the tiles near the boat. It wraps round, so a map of any
// size fits. These match games/sail/view/chart.py.
const float TILE = 18.0;
const int TILE_TEXELS = 32;
const int CHART_TILES = 32;
const float TEXEL = TILE / float(TILE_TEXELS);
const float CHART_TEXELS = float(TILE_TEXELS * CHART_TILES);

// What is left of the water's light in shadow: the sky's share of it.
const vec3 SHADE = vec3(0.53, 0.61, 0.73);

// Where a corner of a tile falls when drawing into the chart.
vec4 chart_position(vec2 tile, vec2 corner) {
    vec2 slot = mod(tile, float(CHART_TILES));
    return vec4((slot + corner) / float(CHART_TILES) * 2.0 - 1.0, 0.0, 1.0);
}
