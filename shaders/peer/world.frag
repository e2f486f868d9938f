#version 330 core

uniform sampler2DArray p3d_Texture0;
uniform sampler2DShadow u_shadows;

in vec3 v_uv;
in vec3 v_shaded;
in vec3 v_sun;
in vec3 v_fog;
in vec3 v_shadow;

out vec4 f_color;

void main() {
    vec3 light = v_shaded + v_sun * texture(u_shadows, v_shadow);
    f_color = vec4(texture(p3d_Texture0, v_uv).rgb * light + v_fog, 1.0);
}
