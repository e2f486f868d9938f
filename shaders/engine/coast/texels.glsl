// The textures of a `CoastalWater`, which lie over the ground with row 0 in the north.
uniform vec2 u_half_size;

vec2 water_uv(vec2 ground) {
    return ground / (2.0 * u_half_size) + 0.5;
}

// Where a point on the ground falls when drawing into one of them.
vec4 water_position(vec2 ground) {
    return vec4(ground / u_half_size, 0.0, 1.0);
}
