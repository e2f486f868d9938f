#version 330 core

in vec4 v_color;
in vec2 v_place;

out vec4 f_color;

void main() {
    f_color = v_color * min(2.2 - 2.2 * abs(v_place.x), 1.0) * step(fract(v_place.y), 0.62);
}
