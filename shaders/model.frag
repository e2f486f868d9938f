#version 330 core
#define STILL_SHADOWS
#ifndef NOTHING_MOVING_CASTS
#define MOVING_SHADOWS
#endif
#include "grain.glsl"
#include "sunlit.glsl"

uniform sampler2DArray u_materials;

in vec2 v_uv;
flat in float v_material;
in vec3 v_shaded;
in vec3 v_sun;
in vec3 v_fog;
in float v_detail;

out vec4 f_color;

void main() {
    vec3 surface = grain(u_materials, v_uv, v_material, v_detail);
    f_color = vec4(surface * (v_shaded + v_sun * sunlit()) + v_fog, 1.0);
}
