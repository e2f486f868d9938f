#version 330 core
#include "peer/box.glsl"

uniform mat4 p3d_ModelViewProjectionMatrix;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * vec4(offset + turned(p3d_Vertex.xyz), 1.0);
}
