"""Thin, checked wrappers of OpenGL: the context, programs, buffers and render targets."""
