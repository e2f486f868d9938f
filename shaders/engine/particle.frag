#version 330 core
#include "lib/output.glsl"

in vec4 v_color;  // premultiplied; less alpha than color adds light
in vec2 v_from_centre;

void main() {
    float falloff = max(1.0 - dot(v_from_centre, v_from_centre), 0.0);
    output_color(v_color * falloff * falloff);
}
