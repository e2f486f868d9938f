uniform mat3 u_mist;  // its colors in deep shade, in half light and in the sun

vec3 mist_color(float tone) {
    float lit = clamp(tone * 2.0 - 1.0, 0.0, 1.0), shaded = clamp(1.0 - tone * 2.0, 0.0, 1.0);
    return u_mist * vec3(shaded, 1.0 - lit - shaded, lit);
}
