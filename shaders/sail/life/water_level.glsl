#include "lib/swell.glsl"

// The height of the water, which is flat in `fast`.
float water_level(vec2 ground) {
#ifdef FINE
    return swell(ground, frame.time).z;
#else
    return 0.0;
#endif
}
