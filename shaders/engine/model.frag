#version 330 core
#include "lib/surface.glsl"

void main() {
    output_color(vec4(fogged(lit_surface()), 1.0));
}
