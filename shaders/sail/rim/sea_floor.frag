#version 330 core
#include "lib/output.glsl"

uniform sampler2D u_floor;
uniform sampler2D u_clouds;

// It covers much of the picture, so its colors come with the fog already in them.
in vec4 v_uvs;
in vec4 v_ground;
in vec4 v_cloud;
flat in vec4 v_light;
flat in vec3 v_cloud_sunlit;

void main() {
    vec4 ground = texture(u_floor, v_uvs.xy);
    vec2 cloud = texture(u_clouds, v_uvs.zw).rg;

    // The specks pulse as the clouds' texture drifts over them.
    float glow = ground.a * (0.75 + cloud.g * 0.35) * v_light.a;
    vec3 color = ground.rgb * max(v_light.rgb, glow) * v_ground.a;
#ifdef FINE
    color *= 1.0 - 0.4 * step(v_cloud.a, texture(u_clouds, v_uvs.zw + vec2(-0.014, 0.02)).r);
#endif
    // A cloud is thin at its edge.
    float opacity = dot(step(v_cloud.a + vec4(0.0, 0.04, 0.09, 0.16), vec4(cloud.r)), vec4(0.2, 0.25, 0.25, 0.3));
    vec3 lit = v_cloud.rgb + v_cloud_sunlit * ((cloud.g - 0.6) * v_ground.a);
    output_color(vec4(mix(color + v_ground.rgb, lit, opacity), 1.0));
}
