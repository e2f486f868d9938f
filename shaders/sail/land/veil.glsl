#include <frame>

// How much is left of scenery at a point, for the boat to be seen. See view/land/veil.py.
float unveiled(vec3 world, vec2 boat) {
    vec3 line = vec3(boat.x, BOAT_MIDDLE, boat.y) - frame.eye, offset = world - frame.eye;
    float range = max(length(line), 1e-3), along = max(dot(offset, line) / range, 1e-3);
    vec3 aside = (offset - line * along / range) * range / along;
    // The boat's outline: as wide as its sail, and as tall as its mast and hull look from here.
    vec2 outline = vec2(dot(aside, frame.right), dot(aside, frame.up)) / VEIL_OUTLINE;
    float beside = smoothstep(1.0, VEIL_BAND * VEIL_BAND, dot(outline, outline));
    float clear = max(beside, smoothstep(-3.6, -3.0, along - range));
    return min(clear, smoothstep(VEIL_CLOSE.x, VEIL_CLOSE.y, length(offset)));
}
