#version 330 core
#include "lib/model_vertex.glsl"

// Moves each of the boat's joints. `in_rig` and the constants are in games/sail/view/models/boat.py.

uniform vec4 u_trim;  // `Trim` in games/sail/view/boat.py

const float QUARTER_TURN = 1.5707963;

// From the first axis towards the second.
mat2 turn(float angle) {
    return mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
}

void main() {
    float brace = u_trim.x, fill = u_trim.y, rudder = u_trim.z, flag = u_trim.w;
    int joint = int(in_rig.w);
    vec3 local = in_position + in_rig.xyz * fill + in_sway * sway_wave() * (1.0 - 0.35 * fill);
    vec3 normal = in_normal;

    vec3 pivot = vec3(0.0, 0.0, MAST_Z);
    float yaw = 0.0, lean = 0.0;
    float heel = rotated(vec3(1.0, 0.0, 0.0)).y;
    if (joint == YARD || joint == CLOTH) {
        yaw = brace;
    } else if (joint == FLAG) {
        yaw = flag - QUARTER_TURN;
        local.y -= 0.12 * (1.0 - fill) * local.x * local.x;
    } else if (joint == RUDDER) {
        pivot.z = RUDDER_Z;
        yaw = rudder;
    } else if (joint == SAILOR) {
        pivot = SAILOR_FEET;
        yaw = 0.45 * (1.0 - fill) * sin(frame.time * 0.6) - 0.6 * rudder;
        lean = -1.5 * heel;
    } else if (joint == LANTERN) {
        pivot = LANTERN_HOOK;
        lean = 0.14 * sin(frame.time * 3.1) - 2.0 * heel;
    }

    // A full sail loses its folds, and is shaded as one hollow.
    vec2 cloth = vec2(in_position.x / SAIL_WIDTH, (SAIL_HEAD - in_position.y) / 4.7);
    if (joint == CLOTH) {
        vec3 hollow = vec3(-1.5 * cloth.x, 0.25 + 0.6 * cloth.y, 1.0);
        normal = mix(normal, normal.z < 0.0 ? -hollow : hollow, 0.85 * fill);
    }

    local -= pivot;
    local.xz = turn(yaw) * local.xz;
    local.xy = turn(lean) * local.xy;
    normal.xz = turn(yaw) * normal.xz;
    vec3 world = in_translation + rotated(local + pivot);
    output_vertex(world, world, rotated(normalize(normal)));

    if (joint == CLOTH) {
        float hollow = fill * max(1.0 - 4.0 * cloth.x * cloth.x, 0.0) * (1.0 - cloth.y);
        // At night the lantern warms it from below.
        vec3 tint = (1.0 - hollow * vec3(0.1, 0.11, 0.1))
                  * mix(vec3(1.0), mix(vec3(0.96, 0.94, 0.96), vec3(1.04, 1.0, 0.94), cloth.y), frame.lamps);
        v_albedo *= tint;
#ifdef PER_VERTEX
        v_shaded *= tint;
        v_sunlit *= tint;
#endif
    }
    // The shadow map has a plainer sail, whose shadow would blotch this one.
    if (joint == YARD || joint == CLOTH || joint == FLAG) {
        v_dynamic_shadow.z = 0.0;
    }
}
