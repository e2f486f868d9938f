#version 330 core
#include "aeolus/strand.glsl"
#include "engine/coast/texels.glsl"

uniform vec3 u_stain;  // the height that it is cast from, its half width in tiles, and its opacity

out vec2 v_place;  // across from -1 to 1, and how far into a raw end
flat out vec4 v_color;

void main() {
    Strand strand = this_strand();
    vec2 ground = strand.ground + meander(strand.ground, 0.0) + strand.aside * u_stain.y;
    v_place = vec2(strand.side, strand.raw);
    v_color = vec4(0.03, 0.07, 0.28, 1.0) * u_stain.z * in_presence;
    gl_Position = water_position(ground - frame.to_sun.xz * u_stain.x / frame.to_sun.y);
}
