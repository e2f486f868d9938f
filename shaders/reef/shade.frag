#version 330 core

in vec2 v_from_centre;

out vec4 f_color;

void main() {
    f_color = vec4(0.0, 0.02, 0.06, 0.55) * clamp(1.4 - 1.4 * dot(v_from_centre, v_from_centre), 0.0, 1.0);
}
