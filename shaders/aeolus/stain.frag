#version 330 core

// What a road leaves on the water: a stream's shadow, or the dark water round a lane.

in vec2 v_place;
flat in vec4 v_color;

out vec4 f_color;

void main() {
    float strength = min((1.0 - abs(v_place.x)) * 2.0, 1.0) * (1.0 - v_place.y * v_place.y);
    f_color = v_color * floor(strength * 3.0 + 0.5) / 3.0;
}
