#include <frame>
#include "lib/instance.glsl"

struct Vertex {
    vec3 position;
    vec3 normal;
};

// A vertex at rest in the world. A sail, which has the translucency SAIL, is braced round its mast
// towards the camera, or it would be seen edge on for half of all headings.
Vertex rigged() {
#ifdef SAIL
    if (in_translucency == SAIL) {
        float abeam = dot(rotated(vec3(0.0, 0.0, -1.0)), frame.right);
        vec3 aft = normalize(vec3(frame.right.z, 0.0, -frame.right.x) - frame.right * abeam * 0.6);
        mat3 braced = mat3(vec3(aft.z, 0.0, -aft.x), rotated(vec3(0.0, 1.0, 0.0)), aft);
        return Vertex(in_translation + braced * (in_position * in_scale), braced * in_normal);
    }
#endif
    return Vertex(resting_position(), rotated(normalize(in_normal / in_scale)));
}
