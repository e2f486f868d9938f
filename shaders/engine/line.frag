#version 330 core
#include "lib/output.glsl"

in vec4 v_color;
in vec2 v_place;

void main() {
    output_color(v_color * min(2.2 - 2.2 * abs(v_place.x), 1.0) * step(fract(v_place.y), 0.62));
}
