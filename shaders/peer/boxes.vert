#version 330 core
#include "peer/box.glsl"

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 trans_model_to_clip_of_sun;
uniform vec3 u_to_sun;
uniform vec3 u_sun_light;
uniform vec3 u_sky_light;
uniform vec3 u_ground_light;

in vec3 p3d_Normal;
in vec4 p3d_Color;
in vec3 tint;

out vec3 v_shaded;
out vec3 v_sun;
out vec3 v_shadow;
out vec2 v_ground;

void main() {
    vec3 world = offset + turned(p3d_Vertex.xyz), normal = turned(p3d_Normal);
    vec3 albedo = p3d_Color.rgb * tint;
    vec3 ambient = mix(u_ground_light, u_sky_light, normal.y * 0.5 + 0.5);
    vec3 sun = u_sun_light * u_sun_light * max(dot(normal, u_to_sun), 0.0);
    v_shaded = albedo * ambient;
    v_sun = albedo * (sqrt(ambient * ambient + sun) - ambient);
    v_shadow = (trans_model_to_clip_of_sun * vec4(world + normal * 0.3, 1.0)).xyz * 0.5 + 0.5;
    v_ground = world.xz;
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(world, 1.0);
}
