// An instance of the Panda3D peer's field of boxes.

in vec4 p3d_Vertex;
in vec3 offset;
in vec2 turn;  // the cosine and sine of its yaw

vec3 turned(vec3 v) {
    return vec3(v.x * turn.x - v.z * turn.y, v.y, v.x * turn.y + v.z * turn.x);
}
