#version 330 core

uniform sampler2DArray u_banners;  // premultiplied

in vec3 v_uv;
flat in vec4 v_gauge;

out vec4 f_color;

void main() {
    vec4 gauge = v_uv.x < v_gauge.a ? vec4(v_gauge.rgb, 1.0) : vec4(0.0, 0.03, 0.08, 0.8);
    gauge *= step(1.07, v_uv.y) * step(0.0, v_gauge.a);
    f_color = v_uv.y < 1.0 ? texture(u_banners, v_uv) : gauge;
}
