"""Compiles shaders so that they report each line that does what GLSL leaves undefined.

llvmpipe gives such a line a likely answer, so no picture shows the fault. Other drivers may not.
"""

import re
from contextlib import contextmanager
from unittest import mock

import numpy as np

from tidegrid.render.gl.program import Program
from tidegrid.render.gl.standalone import headless_gpu

STAGES = 1024  # room in the buffer of reports
# Each built-in's arguments, and what must hold for every component of them.
DOMAINS = {
    "smoothstep": ("a b x", "lessThan(a, b)"),
    "clamp": ("x a b", "lessThanEqual(a, b)"),
    "pow": ("x y", "greaterThan(x + vec4(equal(x, ZERO)) * y, ZERO)"),
    "sqrt": ("x", "greaterThanEqual(x, ZERO)"),
    "inversesqrt": ("x", "greaterThan(x, ZERO)"),
    "log": ("x", "greaterThan(x, ZERO)"),
    "log2": ("x", "greaterThan(x, ZERO)"),
    "exp": ("x", "lessThan(x, vec4(88.0))"),  # any more overflows
    "asin": ("x", "lessThanEqual(abs(x), vec4(1.0))"),
    "acos": ("x", "lessThanEqual(abs(x), vec4(1.0))"),
    "atan": ("y x", "greaterThan(abs(y) + abs(x), ZERO)"),
    "mod": ("x y", "notEqual(y, ZERO)"),
    "normalize": ("x", "bvec4(dot(x, x) > 0.0)"),
    # Drivers differ on whether these pass a NaN on.
    "min": ("x y", "not(isnan(x + y))"),
    "max": ("x y", "not(isnan(x + y))"),
}
PRELUDE = """\
#extension GL_ARB_shader_storage_buffer_object : require
layout(std140) buffer Reports { ivec4 reports[]; };
int faulty_line = 0;
void demand(bool holds, int line) { faulty_line = faulty_line > 0 || holds ? faulty_line : line; }
void report() { if (faulty_line > 0) reports[STAGE].x = faulty_line; }
vec4 wide(float x) { return vec4(x); }
vec4 wide(vec2 x) { return x.xyxy; }
vec4 wide(vec3 x) { return x.xyzz; }
vec4 wide(vec4 x) { return x; }
vec4 checked_texelFetch(sampler2D map, ivec2 at, int level, int line) {
    demand(all(lessThan(uvec2(at), uvec2(textureSize(map, level)))), line);
    return texelFetch(map, at, level);
}
"""
TAKE_SCALARS = {"smoothstep", "clamp", "mod", "min", "max"}  # for every argument but x
TAKE_INTEGERS = {"clamp", "min", "max"}


def _overloads(name):
    """A checked function for each set of types that a built-in takes."""
    names, holds = DOMAINS[name][0].split(), DOMAINS[name][1].replace("ZERO", "vec4(0.0)")
    wide = ", ".join(f"vec4 {each}" for each in names)
    yield f"bool allows_{name}({wide}) {{ return all({holds}) && !isnan(dot(x, x)); }}"
    arguments, widened = ", ".join(names), ", ".join(f"wide({each})" for each in names)
    body = f"demand(allows_{name}({widened}), line); return {name}({arguments});"
    for kind in ["float", "vec2", "vec3", "vec4"] + ["int", "ivec2"] * (name in TAKE_INTEGERS):
        for other in (kind, "float") if name in TAKE_SCALARS and "v" in kind[0] else (kind,):
            typed = ", ".join(f"{kind if each == 'x' else other} {each}" for each in names)
            yield f"{kind} checked_{name}({typed}, int line) {{ {body} }}"


def _checked(text, stage):
    """A stage that writes its first faulty line to its own place in the buffer."""
    version, body = text.split("\n", 1)
    used = [name for name in DOMAINS if f"{name}(" in body]
    arguments = {name: ", ".join(DOMAINS[name][0].split()) for name in used}
    arguments["texelFetch"] = "map, at, level"
    lines = [version, PRELUDE.replace("STAGE", str(stage))]
    lines += [line for name in used for line in _overloads(name)]
    lines += [f"#define {f}({each}) checked_{f}({each}, __LINE__)" for f, each in arguments.items()]
    lines += ["#define discard { report(); discard; }", "#define main unchecked_main", "#line 2"]
    lines += [body, "#undef main", "void main() { unchecked_main();"]
    if output := re.search(r"\b(gl_Position|f_color)\b", body):
        # A color must fit a half float, and a position need only be finite.
        most = "65504.0" if output[0] == "f_color" else "1e30"
        line = text.count("\n", 0, text.rindex("void main()")) + 1
        lines += [f"demand(all(lessThan(abs({output[0]}), vec4({most}))), {line});"]
    return "\n".join([*lines, "report(); }"])


@contextmanager
def checking():
    """Gives a set, which is then filled with the file:line of each fault in what was drawn.

    A fault in the output itself is put down to the first line of `main`.
    """
    with headless_gpu() as gpu:
        reports = gpu.context.buffer(bytes(16 * STAGES))
        reports.bind_to_storage_buffer(0)
    faults, sources, link = set(), [], gpu.context.program

    def program(context, name, *stages):
        texts = [_checked(each.text, len(sources) + n) for n, each in enumerate(stages)]
        sources.extend(stages)
        with mock.patch.object(context, "program", lambda *_: link(*texts)):
            return Program(context, name, *stages)

    with (
        mock.patch.multiple(gpu, programs={}, _by_text={}),
        mock.patch("tidegrid.render.gl.context.Program", program),
    ):
        yield faults
    with headless_gpu():
        gpu.context.finish()
        lines = np.frombuffer(reports.read(), np.int32)[::4]
    faults.update(sources[n].with_file_names(f"0:{lines[n]}") for n in lines.nonzero()[0])
