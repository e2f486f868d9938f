// In place of lib/fog.glsl, for what must be seen at any distance.
float fog_at(vec3 world) {
    return 0.0;
}
