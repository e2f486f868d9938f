// The point lights of games/reef/view/clashes.py: a place and a reach, then a color and a strength.
uniform vec4 u_glare[2 * GLARES];

// The linear light that one throws on a point, and the way to it.
vec3 glare(int which, vec3 world, out vec3 to_light) {
    vec4 place = u_glare[2 * which], color = u_glare[2 * which + 1];
    to_light = (place.xyz - world) / place.w;
    float squared = max(dot(to_light, to_light), 1e-6), window = max(1.0 - squared, 0.0);
    to_light *= inversesqrt(squared);
    return color.rgb * color.rgb * (color.a * window * window * 2.3 / (1.0 + 20.0 * squared));
}
