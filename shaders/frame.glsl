// What every program knows about the frame. render/stage.py fills it, in this order.
layout(std140) uniform Frame {
    mat4 view_projection;
    vec3 eye;           float time;
    vec3 right;         float pixels_per_unit;  // at a distance of one unit
    vec3 up;            float fog_start;
    vec3 focus;         float fog_end;
    vec3 fog_color;     float half_extent;      // from the map's centre to its rim
    vec3 sky_light;     float _pad0;
    vec3 ground_light;  float _pad1;
    vec3 sun_light;     float _pad2;
    vec3 to_sun;        float _pad3;
    vec4 still_shadow_window;   // centre x and z, 1 / width, texel width
    vec4 moving_shadow_window;
} frame;
