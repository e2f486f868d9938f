#include <attributes>  // RECORD in games/sail/view/life/blocks.py
#include "lib/noise.glsl"
#include "sail/life/water_level.glsl"

// Where a creature is. Each habit is a function of the time, and reads `in_path` and `in_manner`
// in its own way.

uniform vec4 u_boat;  // its x and z, and from there to the end of the water that it has stirred

const float PI = 3.14159265;
const float MOMENT = 0.15;  // seconds; a creature faces the way that it has moved in this time

struct Place {
    vec3 at;
    vec2 ahead;  // of any length
    float pitch;
    float roll;
    float effort;  // of its stroke
    float presence;  // 0 is faded away
    float perched;
};

vec2 unit(float angle) {
    return vec2(cos(angle), sin(angle));
}

vec2 turned(vec2 v, vec2 by) {
    return vec2(v.x * by.x - v.y * by.y, v.x * by.y + v.y * by.x);
}

// Path: radius, radians a second, first angle, heave. Those that share one follow each other.
vec3 lap(float time) {
    float angle = in_path.y * time + in_path.z;
    float whim = in_home.x * 0.37 + in_home.z * 0.61;
    vec2 ground = unit(angle) * in_path.x * (0.88 + 0.12 * sin(angle * 1.7 + whim));
    return vec3(ground.x, in_path.w * sin(angle * 4.3 + whim), ground.y);
}

// It comes on quickly at the bow, and ebbs along the wake.
float fright(vec2 from_boat) {
    float along = clamp(dot(from_boat, u_boat.zw) / (dot(u_boat.zw, u_boat.zw) + 20.0), 0.0, 1.0);
    float near = 1.0 - smoothstep(7.0, 17.0, distance(from_boat, u_boat.zw * along));
    return near * (1.0 - smoothstep(0.2, 1.0, along));
}

// Manner: the room that it has, and how far it darts and dives from the boat.
vec4 swimming(vec3 offset, float ago) {
    vec2 from_boat = in_home.xz + offset.xz - u_boat.xy - u_boat.zw * (ago / STIRRED_SECONDS);
    float fear = fright(from_boat);
    vec2 away = from_boat / (length(from_boat) + 3.0) + 0.7 * unit(in_stroke.y);
    offset += vec3(away.x * in_manner.y, -in_manner.z, away.y * in_manner.y) * fear;
    float crowding = dot(offset.xz, offset.xz) / (in_manner.x * in_manner.x);
    offset.xz *= inversesqrt(sqrt(length(vec2(1.0, crowding * crowding))));
    return vec4(offset, fear);
}

Place swim(vec3 lapped, vec3 earlier) {
    vec4 now = swimming(lapped, 0.0);
    vec3 moved = now.xyz - swimming(earlier, MOMENT).xyz, at = in_home.xyz + now.xyz;
    at.y += water_level(at.xz);
    float pitch = moved.y / (length(moved) + 0.05);
    return Place(at, moved.xz, pitch, 0.0, 1.0 + 0.6 * now.w, 1.0, 0.0);
}

// It banks into the turn, and glides between bouts of flapping.
Place soar(vec3 now, vec3 earlier) {
    float effort = 0.15 + 0.85 * smoothstep(-0.4, 0.3, sin(frame.time * 0.7 + in_stroke.y * 3.0));
    return Place(in_home.xyz + now, now.xz - earlier.xz, 0.0, 0.3 * sign(in_path.y), effort, 1.0, 0.0);
}

// Path: how far it wanders and bobs, how fast, and 1 if it blinks.
Place hover() {
    vec3 wander = sin(frame.time * in_path.z * vec3(1.0, 1.7, 0.77) + in_stroke.y * vec3(1.0, 2.0, 3.0));
    float blink = smoothstep(-0.8, 0.1, sin(frame.time * in_stroke.x + in_stroke.y));
    vec2 ahead = unit(in_home.x * 0.2 + 0.5 * wander.x);
    return Place(in_home.xyz + wander * in_path.xyx, ahead, 0.0, 0.0, 1.0, mix(1.0, blink, in_path.w), 0.0);
}

// Path: the way out to open water, and the length and width of its flight. Manner: when it was
// startled. It crouches, flies a loop, lands where it stood, and turns to face the water again.
Place wade() {
    float age = frame.time - in_manner.x, landing = FLIGHT_SECONDS - 2.5;
    float flown = clamp((age - 0.4) / (landing - 0.4), 0.0, 1.0);
    float arc = PI * mix(flown, smoothstep(0.0, 1.0, flown), 0.6);
    vec2 once = unit(arc), twice = unit(2.0 * arc);
    vec2 ground = turned(in_path.zw * vec2(once.y, twice.y * once.y), in_path.xy);
    vec2 ahead = turned(in_path.zw * vec2(once.x, 2.0 * twice.x * once.y + twice.y * once.x), in_path.xy);
    float aloft = smoothstep(0.15, 0.55, age) * (1.0 - smoothstep(landing - 0.1, landing + 0.5, age));
    float crouch = smoothstep(0.0, 0.25, age) * (1.0 - smoothstep(0.3, 0.6, age));
    float idle = frame.time * 0.5 + in_stroke.y;
    float look = PI * smoothstep(landing + 0.3, landing + 1.8, age) + (1.0 - aloft) * 0.9 * sin(idle * 0.6);
    float peck = -0.55 * smoothstep(0.88, 1.0, sin(idle * 1.7));
    vec3 at = in_home.xyz + vec3(ground.x, 10.5 * once.y * (2.0 - once.y) - 0.4 * crouch, ground.y);
    float pitch = mix(peck, 0.3 * once.x * once.x, aloft), roll = -0.04 * in_path.w * once.y * once.y;
    return Place(at, turned(ahead, unit(look)), pitch, roll, aloft, 1.0, 1.0 - aloft);
}

// Path: the way that it faces, pitch and roll. Manner: presence and effort.
Place posed() {
    return Place(in_home.xyz, in_path.xy, in_path.z, in_path.w, in_manner.y, in_manner.x, 0.0);
}

Place place_now() {
    int habit = int(in_stroke.w);
    if (habit == SWIM || habit == SOAR) {
        vec3 now = lap(frame.time), earlier = lap(frame.time - MOMENT);
        if (habit == SWIM) return swim(now, earlier);
        return soar(now, earlier);
    }
    if (habit == HOVER) return hover();
    if (habit == WADE) return wade();
    return posed();
}
