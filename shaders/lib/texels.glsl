// Moves a position in texels so that a linear filter blurs each texel's edge over just one pixel.
vec2 crisp(vec2 texel, vec2 texels_per_pixel) {
    vec2 edge = floor(texel + 0.5);
    return edge + clamp((texel - edge) / clamp(texels_per_pixel, 1e-4, 1.0), -0.5, 0.5);
}
