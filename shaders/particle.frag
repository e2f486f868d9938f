#version 330 core

in vec4 v_color;  // premultiplied; less alpha than colour adds light
in vec2 v_from_centre;

out vec4 f_color;

void main() {
    float falloff = max(1.0 - dot(v_from_centre, v_from_centre), 0.0);
    f_color = v_color * falloff * falloff;
}
