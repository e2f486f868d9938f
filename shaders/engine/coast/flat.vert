#version 330 core
#include <attributes>  // RECTANGLE in render/scene/coastal_water.py
#include <frame>
#include "engine/coast/texels.glsl"
#include "lib/corner.glsl"

out vec2 v_place;  // on the ground if HIDDEN, and otherwise in the texture

void main() {
    vec2 ground = mix(in_first, in_last, strip_corner().yx);
#ifdef HIDDEN
    v_place = ground;
#else
    v_place = water_uv(ground);
#endif
    gl_Position = frame.view_projection * vec4(ground.x, 0.0, ground.y, 1.0);
}
