#version 330 core
#include <attributes>  // SHAPE_VERTEX in view/land/drawables.py, and PIECE in site.py

// The default material reads these as attributes. Here they are worked out from the piece.
vec3 in_position, in_normal, in_color, in_scale, in_sway;
vec4 in_rotation;
vec2 in_sway_wave;
float in_detail, in_emissive, in_night_emissive, in_translucency;

#include "lib/model_vertex.glsl"

#ifdef VEILED
#include "sail/land/veil.glsl"

uniform vec3 u_veil;  // the boat's x and z, and the height below which nothing dissolves
uniform vec4 u_passed;  // the x, z and radius of a landmark round the eye, and how solid it is

flat out float v_solidity;
out vec4 v_veil;
out vec4 v_from_eye;
#endif

vec4 spun(vec4 turn, float angle) {
    float s = -sin(angle * 0.5), c = cos(angle * 0.5);
    return turn * c + vec4(turn.y, -turn.x, turn.w, -turn.z) * s;
}

// No more than three faces of a block can be seen, so it has only three, mirrored towards the eye.
void face_the_eye() {
    vec3 to_eye = frame.eye - in_translation, axis = -in_rotation.xyz;
    to_eye += 2.0 * cross(axis, cross(axis, to_eye) + in_rotation.w * to_eye);
    vec3 side = step(vec3(0.0, 0.5 * in_scale.y, 0.0), to_eye) * 2.0 - 1.0;
    bool is_inside_out = side.x * side.y * side.z < 0.0;
    vec3 middle = vec3(0.0, 0.5, 0.0);
    in_position = ((is_inside_out ? in_point.zyx : in_point) - middle) * side + middle;
    in_normal = (is_inside_out ? in_facing.zyx : in_facing) * side;
}

void main() {
    float away = distance(in_translation.xz, frame.focus.xz);
    v_is_landmark = in_is_landmark;
    // Small things shrink away with distance, before they are dropped.
    float range = in_sight > SPECK_SIGHT ? away * frame.fog_density : max(away, frame.eye.y);
    float grown = in_sight < LANDMARK_SIGHT ? 1.0 - smoothstep(in_sight * 0.8, in_sight, range) : 1.0;
    in_scale = in_size * max(grown, 1e-3);
    in_rotation = spun(in_turn, in_motion.z * frame.time);
    in_position = in_point;
    in_normal = in_facing;
    if (in_traits.w > 0.5) face_the_eye();
    in_color = in_paint * mix(in_finish.w, 1.0, in_position.y);
    in_detail = in_traits.x;
    in_emissive = in_traits.y + in_finish.x;
    in_night_emissive = in_finish.y + 0.9 * in_traits.y;
    in_translucency = in_finish.z;
    in_sway = vec3(0.0);
    in_sway_wave = vec2(2.2, 0.0);

    // One wave runs through everything, so pieces that are joined stay so.
    vec3 resting = resting_position(), world = resting;
    float wave = sin(frame.time * 1.4 - dot(resting, vec3(0.11, 0.09, -0.07)));
    world.xz += normalize(WIND) * mix(in_motion.x, in_motion.y, in_position.y) * wave * grown;
    world.y += in_traits.z * in_scale.y * wave;
    world.y = max(world.y - 40.0 * hull_down(in_translation), min(world.y, 0.0));
    output_vertex(resting, world, rotated(normalize(in_normal / in_size)));
#ifdef VEILED
    float lowest = mix(u_veil.z, min(u_veil.z, MAST), in_is_landmark);
    v_solidity = in_is_landmark > 0.5 && distance(in_translation.xz, u_passed.xy) <= u_passed.z ? u_passed.w : 1.0;
    v_veil = veil_place(world, u_veil.xy);
    // The water's mirror looks from below, and shows it whole.
    v_from_eye = vec4(world - frame.eye, frame.eye.y > 0.0 ? 1.0 - 2.5 * (world.y - lowest) : 1.0);
#endif
#ifdef PER_VERTEX
    float plain = smoothstep(PLAIN_FROM - 25.0, PLAIN_FROM, away);
    v_detail_strength *= 1.0 - plain;
    v_shaded += v_sunlit * plain;
    v_sunlit *= 1.0 - plain;
#endif
}
