#version 330 core
#ifdef FINE
#define STILL_SHADOWS  // in `fast` they are in the chart's alpha
#endif
#include "sunlit.glsl"
#include "sail/chart.glsl"

// Multiplies the water. What scenery has shaded already is not shaded twice.

uniform sampler2D u_chart;

in vec2 v_uv;

out vec4 f_color;

void main() {
    float shaded = 1.0 - shadow_sample(u_moving_shadows, v_moving_shadow);
    float sun = texture(u_chart, v_uv).a * sunlit();
    f_color = vec4(mix(SHADE, vec3(1.0), sun * (1.0 - shaded)) / mix(SHADE, vec3(1.0), sun), 1.0);
}
