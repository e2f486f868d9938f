// A 4x4 ordered dither, from 0 up to 1.
float dither(ivec2 pixel) {
    int mixed = pixel.x ^ pixel.y;
    return float((mixed & 1) * 8 + (pixel.y & 1) * 4 + (mixed & 2) + (pixel.y & 2) / 2) / 16.0;
}
