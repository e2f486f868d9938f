#version 330 core

// A bar on a plate: white and round for the air, black and pointed for the sea.

const vec3 INK = vec3(0.04, 0.05, 0.09);

in vec2 v_place;
flat in vec3 v_bar;
flat in vec3 v_color;

out vec4 f_color;

void main() {
    float sharpness = 1.0 / max(fwidth(v_place.y), 1e-4), of_sea = v_bar.z;
    vec2 at = abs(v_place);
    float past = at.x - v_bar.x + 1.0;
    float inside = mix(1.0 - length(vec2(max(past, 0.0), at.y)), min(1.0 - at.y, (1.0 - past - at.y * 0.6) * 0.8), of_sea);
    vec3 line = v_place.x < v_bar.y ? v_color : vec3(0.3, 0.33, 0.4);
    vec3 plate = mix(vec3(1.0, 0.98, 0.92), INK, of_sea);
    vec3 color = mix(plate, line, clamp(min(0.52 - at.y, 0.4 - past) * sharpness + 0.5, 0.0, 1.0));
    f_color = vec4(color, 1.0) * clamp(inside * sharpness + 0.5, 0.0, 1.0);
}
