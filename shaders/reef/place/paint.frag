#version 330 core
#include "lib/noise.glsl"

// The floor's picture, painted once. Its alpha is 1 less the strength of the caustics.

const vec3 RUBBLE_DARK = vec3(0.07, 0.3, 0.44), RUBBLE = vec3(0.2, 0.55, 0.54), ALGAE = vec3(0.4, 0.46, 0.62);
const vec3 MEADOW = vec3(0.66, 0.9, 0.72), KELP_BED = vec3(0.52, 0.76, 0.56);
const vec3 SHADOW = vec3(0.3, 0.5, 0.68);

uniform sampler2D u_ground;  // the sand's color, and the sunlight
uniform sampler2D u_cover;   // Cover in games/reef/view/place/cover.py, and the caustics
uniform vec3 u_extent;       // its size in metres at a scale of 1, and the depth of the ripples

in vec2 v_uv;

out vec4 f_color;

float covered(float value, float softness) {
    return smoothstep(EDGE - softness, EDGE + softness, value);
}

void main() {
    vec2 at = v_uv * u_extent.xy;
    vec4 ground = texture(u_ground, v_uv), cover = texture(u_cover, v_uv);
    vec4 broad = noise_at(at * 1.7), fine = noise_at(at * 11.0);
    float ripple = sin(at.y * 4.4 + at.x * 1.1 + broad.y * 22.0 + broad.z * 5.0);
    vec3 color = ground.rgb * (1.0 + u_extent.z * (ripple * smoothstep(0.35, 0.65, broad.x) + fine.w - 0.5));
    color *= mix(vec3(1.0), MEADOW, covered(cover.g + 0.1 * (fine.z - 0.5), 0.025) * (0.4 + 0.8 * fine.w));
    color *= mix(vec3(1.0), KELP_BED, covered(cover.b + 0.5 * (fine.y - 0.5) + 0.6 * (broad.z - 0.5), 0.22));

    vec2 cell = cell_texel(at * 14.0 + 9.0 * fine.yz);
    float edge = cover.r + 0.05 * (fine.y - 0.5) - 0.035 * (cell.y - 0.4), reef = covered(edge, 0.004);
    color *= mix(vec3(1.0), SHADOW, 0.6 * smoothstep(EDGE - 0.06, EDGE + 0.01, edge));
    vec3 rock = mix(RUBBLE, ALGAE, smoothstep(0.45, 0.65, broad.z)) * (0.6 + 0.8 * fine.w);
    color = mix(color, mix(RUBBLE_DARK, rock, smoothstep(0.0, 0.45, cell.x) * (1.1 - cell.y)), reef);

    float sun = 2.0 * ground.a;
    color *= mix(SHADOW, vec3(1.0), min(sun, 1.0)) + 0.4 * max(sun - 1.0, 0.0);
    f_color = vec4(color, 1.0 - cover.a * (1.0 - 0.75 * reef));
}
