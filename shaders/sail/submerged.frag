#version 330 core
#define COARSE  // the ripples hide the filtering of shadows
#undef CONTACT_SHADING
#include "lib/surface.glsl"

// For what is under the water. With no refraction, it fades into the water that is already drawn.

const vec3 ABSORPTION = vec3(0.2, 0.06, 0.035);

void main() {
    vec3 color = lit_surface();
#ifdef HAS_REFRACTION
    output_color(vec4(color, 1.0));
#else
    float depth = max(-v_world.y, 0.0);
    float opacity = depth > 0.0 ? 0.85 / (1.0 + 0.2 * depth) : 1.0;
    output_color(vec4(fogged(color / (1.0 + ABSORPTION * depth)), 1.0) * opacity);
#endif
}
