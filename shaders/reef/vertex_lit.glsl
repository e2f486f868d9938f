#include "lib/detail.glsl"

// For scenery and creatures, which are lit and fogged per vertex.

uniform sampler2DArray u_detail;

in vec3 v_color;
in vec2 v_uv;
flat in vec2 v_detail;  // the layer, and its strength

vec3 detailed_color() {
#ifdef DETAILED
    return v_color * detail_factor(u_detail, v_uv, v_detail.x, v_detail.y);
#else
    return v_color;
#endif
}
