#version 330 core
#include "lib/output.glsl"
#include <frame>

// COAST, FOG and SHROUD are each compiled in only where they show.
uniform sampler2D u_waves;  // slope east, slope south, and height
uniform sampler2D u_coast;  // distance from a shore or the rim, shallowness, and depth past the rim
uniform sampler2D u_clouds;

in vec4 v_uv;
in vec4 v_state;
in vec2 v_cloud;
flat in vec3 v_light;

const vec3 DEEP = vec3(0.055, 0.40, 0.62);
const vec3 SHALLOW = vec3(0.22, 0.78, 0.78);
const vec3 ABYSS = vec3(0.03, 0.17, 0.36);
const vec3 FOAM = vec3(0.95, 0.99, 1.0);

float edge(float at, float value, float sharpness) {
    return clamp((value - at) * sharpness, 0.0, 1.0);
}

float banded(float value, float bands) {
    return floor(value * bands + 0.5) / bands;
}

void main() {
    vec3 wave = texture(u_waves, v_uv.xy).rgb - 0.5;
    float facing = -dot(wave.xy, frame.to_sun.xz) * v_state.z + v_state.w * 0.07;
    vec3 water = DEEP;
    float foam = step(0.24, facing + wave.z * 0.12) * 0.45;
#ifdef COAST
    vec3 coast = texture(u_coast, v_uv.zw).rgb;
    water = mix(mix(water, SHALLOW, banded(coast.g, 5.0)), ABYSS, banded(coast.b, 4.0));
    float out_by = coast.r + wave.z * 0.17;
    float breaker = abs(fract(out_by * 2.6 + frame.time * 0.22) - 0.5);
    foam = max(foam, max(edge(out_by, 0.13, 40.0), edge(0.40, breaker, 16.0) * edge(out_by, 0.55, 2.2)));
    foam *= 0.62 + 0.38 * min(coast.g * 3.0, 1.0);  // the rim must not outshine the islands
#endif
    vec3 color = mix(water + vec3(0.22, 0.42, 0.40) * banded(facing, 9.0), FOAM, foam);
#ifdef FOG
    vec3 remembered = vec3(0.07, 0.10, 0.17) + color * 0.2 + color.g * vec3(0.27, 0.27, 0.3);
    color = mix(remembered, color, edge(0.44, v_state.y, 9.0));
#endif
#ifdef SHROUD
    vec4 cloud = texture(u_clouds, v_cloud);
    float cover = (cloud.a - 0.4) * 0.48 + 0.5 - v_state.x;
    color *= 1.0 - 0.22 * edge(-0.19, cover, 6.0);  // its shadow
    color = mix(color, cloud.rgb, edge(-0.015, cover, 30.0));
#endif
    output_color(vec4(color * v_light, 1.0));
}
