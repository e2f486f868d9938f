#version 330 core
#include "lib/output.glsl"

// A BLOB_GAIN over 1 gives the patch a solid core, and a BLOB_EXPONENT over 1 a softer rim.

in vec2 v_from_centre;
flat in vec4 v_color;

void main() {
    float falloff = clamp(BLOB_GAIN * (1.0 - dot(v_from_centre, v_from_centre)), 0.0, 1.0);
    output_color(v_color * pow(falloff, BLOB_EXPONENT));
}
