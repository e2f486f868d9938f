#version 330 core
#include <attributes>  // BRANCH in games/aeolus/view/drawing/waters/lightning.py
#include <frame>
#include "lib/noise.glsl"

const float STEP = 5.0;  // from one joint up to the next

out float v_across;
flat out float v_brightness;

// How far to one side a joint lies.
float zigzag(float joint, float branch) {
    vec2 seed = floor(in_foot) + branch * 17.0;
    float bend = mix(hash(seed + floor(joint / 3.0)).x, hash(seed + floor(joint / 3.0) + 1.0).x, fract(joint / 3.0));
    return ((hash(seed + joint * 7.0).y - 0.5) * 4.5 + (bend - 0.5) * 12.0) * min(joint * 0.5, 1.0);
}

void main() {
    float joint = float(gl_VertexID >> 1), aside = zigzag(joint, 0.0), up = joint, width = 1.5;
    if (in_fork > 0.0) {
        joint = min(joint, 5.0);
        aside = zigzag(in_fork, 0.0) + zigzag(joint, in_fork) * 0.5 + joint * 2.6 * (mod(in_fork, 2.0) * 2.0 - 1.0);
        up = in_fork - joint * 0.6;
        width = 0.2 * (5.0 - joint);
    }
    v_across = float(gl_VertexID & 1) * 2.0 - 1.0;
    v_brightness = min(in_brightness * 1.6, 1.0);
    // It stands up the screen: a truly upright one would lean out of the view.
    vec3 world = vec3(in_foot.x, 0.0, in_foot.y) + frame.up * up * STEP + frame.right * (aside + v_across * width);
    gl_Position = frame.view_projection * vec4(world, 1.0);
}
