#version 330 core
// For the benchmark's Panda3D peer: the game's light and fog, on flattened geometry.

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 p3d_ModelMatrix;
uniform mat4 trans_model_to_clip_of_sun;
uniform vec3 u_to_sun;
uniform vec3 u_sun_light;
uniform vec3 u_sky_light;
uniform vec3 u_ground_light;
uniform vec3 u_fog_color;
uniform vec4 u_fog;  // focus x and z, start, end

in vec4 p3d_Vertex;
in vec3 p3d_Normal;
in vec4 p3d_Color;  // alpha is glow
in vec3 p3d_MultiTexCoord0;

out vec3 v_uv;
out vec3 v_shaded;
out vec3 v_sun;
out vec3 v_fog;
out vec3 v_shadow;

void main() {
    vec3 normal = mat3(p3d_ModelMatrix) * p3d_Normal;
    vec2 ground = (p3d_ModelMatrix * p3d_Vertex).xz;
    float fog = smoothstep(u_fog.z, u_fog.w, distance(ground, u_fog.xy));
    vec3 albedo = p3d_Color.rgb * (1.0 - fog);
    vec3 ambient = mix(u_ground_light, u_sky_light, normal.y * 0.5 + 0.5);
    v_uv = p3d_MultiTexCoord0;
    vec3 sun = u_sun_light * u_sun_light * max(dot(normal, u_to_sun), 0.0);
    v_shaded = albedo * mix(ambient, vec3(1.0), p3d_Color.a);
    v_sun = albedo * (sqrt(ambient * ambient + sun) - ambient) * (1.0 - p3d_Color.a);
    v_fog = u_fog_color * fog;
    vec4 off_surface = p3d_Vertex + vec4(p3d_Normal * 0.4, 0.0);
    v_shadow = (trans_model_to_clip_of_sun * off_surface).xyz * 0.5 + 0.5;
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
