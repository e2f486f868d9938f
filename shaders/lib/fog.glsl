#include "lib/lighting.glsl"

// The fraction of fog at a point. A material can include another file in this one's place.
float fog_at(vec3 world) {
    return distance_fog(world, 1.0);
}
