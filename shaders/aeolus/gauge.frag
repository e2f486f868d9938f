#version 330 core

// A plate whose tail touches its owner: white and round for the air, black and pointed for the sea.

const vec3 INK = vec3(0.04, 0.05, 0.09);

in vec2 v_place;
flat in vec3 v_bar;
flat in vec3 v_color;

out vec4 f_color;

void main() {
    float sharpness = 1.0 / max(fwidth(v_place.y), 1e-4), of_sea = v_bar.z;
    vec2 at = abs(v_place);
    float past = at.x - v_bar.x + 1.0;
    float plate = mix(1.0 - length(vec2(max(past, 0.0), at.y)), min(0.85 - at.y, (1.0 - past - at.y) * 0.7), of_sea);
    float inside = max(plate, min((v_place.y + 2.0 - at.x) * 0.7, -v_place.y));
    vec3 color = mix(INK, vec3(1.0, 0.99, 0.95), clamp((inside - 0.22) * sharpness + 0.5, 0.0, 1.0) * (1.0 - of_sea));
    vec3 line = v_place.x < v_bar.y ? v_color : mix(vec3(0.82), vec3(0.2, 0.23, 0.28), of_sea);
    color = mix(color, line, clamp(min(0.3 - 0.06 * of_sea - at.y, -past) * sharpness + 0.5, 0.0, 1.0));
    f_color = vec4(color, 1.0) * clamp(inside * sharpness + 0.5, 0.0, 1.0);
}
