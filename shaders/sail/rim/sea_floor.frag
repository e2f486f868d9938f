#version 330 core
#include "lib/output.glsl"

const vec3 MEAN_COLOR = vec3(0.07, 0.14, 0.27);

uniform sampler2D u_floor;
uniform sampler2D u_clouds;

in vec4 v_uvs;
in float v_strength;
flat in vec4 v_light;
in vec4 v_fog;
in float v_clearing;
flat in vec3 v_cloud_lit;
flat in vec3 v_cloud_shade;

void main() {
    vec4 ground = texture(u_floor, v_uvs.xy);
    vec2 cloud = texture(u_clouds, v_uvs.zw).rg;

    // The specks pulse as the clouds' texture drifts over them.
    float glow = ground.a * (0.75 + cloud.g * 0.35) * v_light.a;
    vec3 color = mix(MEAN_COLOR * v_light.rgb, ground.rgb * max(v_light.rgb, glow), v_strength);
#ifdef FINE
    color *= 1.0 - 0.3 * step(v_clearing, texture(u_clouds, v_uvs.zw + vec2(-0.014, 0.02)).r);
#endif
    // A cloud is thin at its edge.
    float density = cloud.r - v_clearing;
    float opacity = density > 0.02 ? 1.0 : density > 0.0 ? 0.6 : 0.0;
    color = mix(color, mix(v_cloud_shade, v_cloud_lit, mix(0.6, cloud.g, v_strength) * opacity), opacity);
    output_color(vec4(mix(color, v_fog.rgb, v_fog.a), 1.0));
}
