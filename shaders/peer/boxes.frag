#version 330 core

uniform sampler2DShadow u_shadows;
uniform vec3 u_fog_color;
uniform vec4 u_fog;  // focus x and z, start, end

in vec3 v_shaded;
in vec3 v_sun;
in vec3 v_shadow;
in vec2 v_ground;

out vec4 f_color;

void main() {
    vec3 lit = v_shaded + v_sun * texture(u_shadows, v_shadow);
    f_color = vec4(mix(lit, u_fog_color, smoothstep(u_fog.z, u_fog.w, distance(v_ground, u_fog.xy))), 1.0);
}
