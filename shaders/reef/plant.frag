#version 330 core
#define GRAINED
#include "reef/grained.glsl"
