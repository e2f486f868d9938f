#version 330 core

in float v_depth;
flat in vec4 v_color;

out vec4 f_color;

// Partly added to what is behind, since a warm color laid over blue turns muddy.
void main() {
    f_color = v_color * vec4(vec3(1.0), 0.55) * v_depth;
}
