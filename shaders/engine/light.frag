#version 330 core

const float MOST = 16384.0;  // the map's half floats overflow at four times this

in vec2 v_from_centre;
in vec2 v_in_map;
flat in vec4 v_light;

out vec4 f_color;

// An inverse square, windowed so that it ends at the radius.
void main() {
    float squared = dot(v_from_centre, v_from_centre);
    float window = max(1.0 - squared, 0.0);
    float inside = smoothstep(0.02, 0.12, 1.0 - max(abs(v_in_map.x), abs(v_in_map.y)));  // the edge is dark
    float peak = max(max(v_light.r, v_light.g), max(v_light.b, abs(v_light.a)));
    f_color = v_light * min(inside * window * window / (1.0 + 6.0 * squared), MOST / max(peak, 1.0));
}
