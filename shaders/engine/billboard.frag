#version 330 core

uniform sampler2DArray u_pictures;  // premultiplied

in vec3 v_uv;
flat in vec4 v_color;

out vec4 f_color;

void main() {
    f_color = v_color;
#ifdef SPRITES
    f_color *= mix(texture(u_pictures, v_uv), vec4(1.0), float(v_uv.z < -0.5));
#endif
}
