#version 330 core
#include "lib/surface.glsl"

uniform float pulse;  // radians a second

// Mother-of-pearl: the hue turns with the angle of view, and the rim glows.
void main() {
    float rim = 1.0 - abs(dot(normalize(v_normal), normalize(frame.eye - v_world)));
    vec3 sheen = 0.8 + 0.2 * cos(7.0 * rim + frame.time + vec3(0.0, 2.1, 4.2));
    float glow = 0.5 + 0.1 * sin(frame.time * pulse) + rim * rim;
    output_color(vec4(fogged(sheen * (0.7 * lit_surface() + glow)), 1.0));
}
