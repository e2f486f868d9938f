#include <frame>

// How much is left of scenery at a point, for the boat to be seen. See view/land/veil.py.
float unveiled(vec3 world, vec2 boat) {
    vec3 line = vec3(boat.x, BOAT_MIDDLE, boat.y) - frame.eye, offset = world - frame.eye;
    float range = max(length(line), 1e-3), along = max(dot(offset, line) / range, 1e-3);
    float aside = length(offset - line * along / range) * range / along;
    aside *= 1.0 + 0.25 * line.y * line.y / (range * range);  // from above, the boat looks smaller
    float clear = max(smoothstep(VEIL_CLEAR.x, VEIL_CLEAR.y, aside), smoothstep(-3.5, -1.0, along - range));
    return min(clear, smoothstep(VEIL_CLOSE.x, VEIL_CLOSE.y, length(offset)));
}
