// The views lie one above another. A place in one runs from 0 to 1, across and down.
uniform int u_views;
uniform mat3 u_ground;  // from a place to the ground, as starboard, aft, and 1 / depth

vec2 clip_position(vec2 place) {
    return vec2(place.x, (place.y + float(gl_InstanceID)) / float(u_views)) * 2.0 - 1.0;
}
