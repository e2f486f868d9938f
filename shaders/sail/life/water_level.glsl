#include "lib/swell.glsl"

#ifdef FINE
const float ABOVE_WATER_LEVEL = 0.14;  // for what lies on it; its mesh only comes near the swell
#else
const float ABOVE_WATER_LEVEL = 0.02;
#endif

// The height of the water, which is flat in `fast`.
float water_level(vec2 ground) {
#ifdef FINE
    return swell(ground, frame.time).z;
#else
    return 0.0;
#endif
}
