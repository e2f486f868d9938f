// Light is added up in linear space. Colors are given, stored and blended in display space, where
// the world's target in `fine` also holds values over 1. The gamma is 2: it is within a few levels
// of sRGB, and costs one instruction.

vec3 to_linear(vec3 color) {
    return color * color;
}

vec3 to_display(vec3 light) {
    return sqrt(max(light, 0.0));
}

float luminance(vec3 color) {
    return dot(color, vec3(0.2126, 0.7152, 0.0722));
}
