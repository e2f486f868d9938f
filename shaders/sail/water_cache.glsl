// The cache holds the painted water of the tiles near the boat. It wraps round, so a map of any
// size fits. The constants that are not here are defined in games/sail/view/materials.py.
uniform float u_half_extent;  // from the map's centre to its rim

const float TEXEL = TILE / float(TILE_TEXELS);
const float CACHE_RANGE = 1.6;  // in `fine`, the brightest display color that it holds
const float CACHE_TEXELS = float(TILE_TEXELS * CACHE_TILES);

// Where a corner of a tile falls when drawing into the cache.
vec4 cache_position(vec2 tile, vec2 corner) {
    vec2 slot = mod(tile, float(CACHE_TILES));
    return vec4((slot + corner) / float(CACHE_TILES) * 2.0 - 1.0, 0.0, 1.0);
}
