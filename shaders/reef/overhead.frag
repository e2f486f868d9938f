#version 330 core
#include <frame>
#include "lib/output.glsl"

const vec3 GLINT = vec3(0.75, 0.62, 0.42);

uniform sampler2D u_ripples;

in vec3 v_ray;

// The water brightens from the fog at the horizon to the rippling surface overhead.
void main() {
    vec3 ray = normalize(v_ray);
    float up = max(ray.y, 0.0);
    vec2 on_surface = ray.xz / (up + 0.12) * 0.6 + frame.time * 0.012;
    float ripple = textureLod(u_ripples, on_surface, 0.0).r * smoothstep(0.06, 0.45, up);
    // It is brightest on the side of the sun.
    float sunward = 0.5 + 0.5 * dot(ray, frame.to_sun);
    ripple = ripple * (0.1 + 0.4 * sunward * sunward) + 0.35 * sunward * sunward * sunward * up;
    output_color(vec4(mix(frame.fog_color, frame.zenith_color, 1.0 - exp(-1.3 * up * (0.3 + 2.4 * up))) + GLINT * ripple, 1.0));
}
