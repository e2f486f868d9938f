#version 330 core
#include <frame>
#include "lib/output.glsl"

const vec3 GLINT = vec3(0.72, 0.76, 0.52);

uniform sampler2D u_ripples;

in vec3 v_ray;

// The water brightens from the fog at the horizon to the rippling surface overhead.
void main() {
    vec3 ray = normalize(v_ray);
    float up = max(ray.y, 0.0);
    vec2 on_surface = ray.xz / (up + 0.12) * 0.6 + frame.time * 0.012;
    float ripple = textureLod(u_ripples, on_surface, 0.0).r * smoothstep(0.16, 0.6, up);
    // The water scatters the sun into a broad glow under it, and into beams that fan out from it.
    vec3 sun = normalize(frame.to_sun * vec3(1.0, 0.42, 1.0)), aside = normalize(vec3(-sun.z, 0.0, sun.x));
    float sunward = 0.5 + 0.5 * dot(ray, sun), glow = sunward * sunward;
    glow *= glow;
    glow *= glow * glow;
    float fan = dot(ray, aside) / (1.15 - ray.y), drift = frame.time * 0.12;
    float beams = sin(fan * 21.0 + drift) * sin(fan * 8.3 - drift) + 0.4 * sin(fan * 47.0 + 2.0 * drift);
    float light = ripple * (0.06 + 0.3 * glow) + glow * (0.16 + 0.5 * glow + 0.09 * beams) * smoothstep(0.0, 0.3, up);
    output_color(vec4(mix(frame.fog_color, frame.zenith_color, 1.0 - exp(-1.0 * up * (0.2 + 2.0 * up))) + GLINT * light, 1.0));
}
