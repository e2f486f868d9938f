// The chart holds the painted water of the tiles near the boat. It wraps round, so a map of any
// size fits. These match games/sail/view/chart.py.
const float TILE = 18.0;
const int TILE_TEXELS = 32;
const int CHART_TILES = 32;
const float TEXEL = TILE / float(TILE_TEXELS);
const float CHART_TEXELS = float(TILE_TEXELS * CHART_TILES);
