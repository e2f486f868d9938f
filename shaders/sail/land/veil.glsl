#include <frame>

// A point's place in the veil, which is linear, and so can be interpolated. See view/land/veil.py.
// It is x and y within the boat's outline, each times z; z along the line of sight; and w past the boat.
vec4 veil_place(vec3 world, vec2 boat) {
    vec3 line = vec3(boat.x, BOAT_MIDDLE, boat.y) - frame.eye, offset = world - frame.eye;
    float range = max(length(line), 1e-3), along = dot(offset, line) / range;
    vec3 aside = offset * range - line * along;
    return vec4(vec2(dot(aside, frame.right), dot(aside, frame.up)) / VEIL_OUTLINE, along, along - range);
}

float ramp_between(float low, float high, float value) {
    return clamp((value - low) * (1.0 / (high - low)), 0.0, 1.0);
}

// How much is left of scenery there, for the boat to be seen.
float unveiled(vec4 place, vec3 from_eye) {
    float beside = ramp_between(1.0, VEIL_BAND * VEIL_BAND, dot(place.xy, place.xy) / max(place.z * place.z, 1e-6));
    float clear = max(beside, ramp_between(-3.6, -3.0, place.w));
    return min(clear, ramp_between(VEIL_CLOSE.x * VEIL_CLOSE.x, VEIL_CLOSE.y * VEIL_CLOSE.y, dot(from_eye, from_eye)));
}
