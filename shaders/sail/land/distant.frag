#version 330 core
#include "lib/output.glsl"

// For `fast`, past the distance at which piece.vert has faded out textures and shadows.

in vec3 v_shaded;
in vec3 v_fog;

void main() {
    output_color(vec4(v_shaded + v_fog, 1.0));
}
