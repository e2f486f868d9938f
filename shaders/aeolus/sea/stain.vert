#version 330 core
#include "aeolus/strand.glsl"
#include "engine/coast/texels.glsl"

const vec3 DEPTHS = vec3(1.0, 0.86, 1.08);  // the water darkens a stain, and turns it blue

uniform vec2 u_stain;  // the height that it is cast from, and its half width in tiles
uniform vec4 u_color;

out vec2 v_place;
flat out vec4 v_color;

void main() {
    Strand strand = this_strand();
    vec2 ground = strand.ground + meander(strand.ground, 0.0) * 1.4 + strand.aside * u_stain.y * swelling(strand.ground);
    v_place = lane_place(strand, u_stain.y);
    v_color = vec4(u_color.rgb * DEPTHS, 1.0) * u_color.a * (0.3 + 0.7 * in_presence);
    gl_Position = water_position(ground - frame.to_sun.xz * u_stain.x / frame.to_sun.y);
}
