#version 330 core
#include "lib/output.glsl"
#include "reef/fog.glsl"

const vec3 GLINT = vec3(0.72, 0.8, 0.68);

uniform sampler2D u_ripples;

in vec3 v_ray;

// Open water, with the rippling surface overhead and beams that fan out from the sun.
void main() {
    vec3 ray = normalize(v_ray), sun = to_glow();
    float up = max(ray.y, 0.0), glow = sunward(ray);
    vec2 on_surface = ray.xz / (up + 0.05) * 0.9 + frame.time * 0.012;
    float ripple = textureLod(u_ripples, on_surface, 0.0).r;
#ifdef FINE
    ripple = 0.6 * ripple + 0.75 * smoothstep(0.45, 0.8, dot(noise_at(on_surface * 460.0 + ripple * 9.0).yz, vec2(0.55, 0.45))) * glow;
#endif
    ripple *= smoothstep(0.2, 0.55, up);
    float fan = dot(ray, normalize(vec3(-sun.z, 0.0, sun.x))) / (1.01 - 1.25 * min(up, 0.7)), drift = frame.time * 0.12;
    float beams = sin(fan * 17.0 + drift) * sin(fan * 6.3 - drift) + 0.4 * sin(fan * 41.0 + 2.0 * drift);
    beams *= smoothstep(0.0, 0.25, up) * (1.0 - smoothstep(0.35, 0.65, up));
    output_color(vec4(water_color(ray) + GLINT * (ripple * (0.04 + 0.36 * glow) + 0.11 * glow * beams), 1.0));
}
