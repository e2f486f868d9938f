#version 330 core
#include <attributes>  // RECTANGLE in render/scene/coastal_water.py
#include <frame>
#include "engine/coast/texels.glsl"
#include "lib/corner.glsl"

out vec2 v_place;  // in the texture for the water of `fast`, and otherwise on the ground

void main() {
    vec2 corner = strip_corner().yx, ground = mix(in_first, in_last, corner);
#ifdef FINE
    // Neighbours overlap, so that no crack shows, and the cover hides texels that were not shaded.
#ifdef HIDDEN
    ground += (corner * 2.0 - 1.0) * TEXEL;
#else
    ground += (corner * 2.0 - 1.0) * 0.02;
#endif
#endif
#if defined(HIDDEN) || defined(FINE)
    v_place = ground;
#else
    v_place = water_uv(ground);
#endif
    gl_Position = frame.view_projection * vec4(ground.x, 0.0, ground.y, 1.0);
}
