#version 330 core

in vec2 v_from_centre;
in vec2 v_in_map;
flat in vec4 v_light;

out vec4 f_color;

// An inverse square, windowed so that it ends at the radius.
void main() {
    float squared = dot(v_from_centre, v_from_centre);
    float window = max(1.0 - squared, 0.0);
    float inside = smoothstep(0.02, 0.12, 1.0 - max(abs(v_in_map.x), abs(v_in_map.y)));  // the edge is dark
    f_color = v_light * (inside * window * window / (1.0 + 6.0 * squared));
}
