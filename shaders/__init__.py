"""The GLSL files, as a package so that they are installed."""
