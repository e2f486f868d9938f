#version 330 core
#include "lib/color.glsl"
#include "reef/fog.glsl"

// Depth of field and a vignette, for a photo from low down.

const int TAPS = 24;
const float GOLDEN_ANGLE = 2.3999632;
const float WIDEST = 0.0075;   // the radius of the blur, as a fraction of the picture's height
const float FAR_BLUR = 0.42;   // of that, at the horizon
const float VIGNETTE = 0.5;

uniform sampler2D u_picture;
uniform sampler2D u_depth;
uniform vec3 u_distances;  // of the near plane, the far plane and the focus

in vec2 v_uv;

out vec4 f_color;

// The circle of confusion, as a fraction of the widest. It is below 0 in front of the focus.
float confusion(vec2 uv) {
    float nearness = mix(1.0 / u_distances.x, 1.0 / u_distances.y, textureLod(u_depth, uv, 0.0).r);
    float defocus = 1.0 - u_distances.z * nearness;
    return IMMERSION * (FAR_BLUR * smoothstep(0.3, 0.9, defocus) - smoothstep(0.35, 2.2, -defocus));
}

void main() {
    vec2 aspect = vec2(frame.resolution.y / frame.resolution.x, 1.0);
    float own = confusion(v_uv);
    vec4 sum = vec4(to_linear(textureLod(u_picture, v_uv, 0.0).rgb), 1.0);
    for (int tap = 1; tap <= TAPS; tap++) {
        float reach = float(tap) / float(TAPS), angle = float(tap) * GOLDEN_ANGLE;
        vec2 uv = v_uv + vec2(cos(angle), sin(angle)) * aspect * (reach * WIDEST);
        // What is behind may not spread over what is sharper in front of it.
        float other = confusion(uv), spread = other > own ? min(abs(other), abs(own)) : abs(other);
        sum += vec4(to_linear(textureLod(u_picture, uv, 0.0).rgb), 1.0) * smoothstep(reach - 0.04, reach + 0.08, spread);
    }
    vec2 from_middle = v_uv * 2.0 - 1.0;
    float shade = 1.0 - VIGNETTE * IMMERSION * smoothstep(0.4, 2.0, dot(from_middle, from_middle));
    f_color = vec4(to_display(sum.rgb / sum.a * shade), 1.0);
}
