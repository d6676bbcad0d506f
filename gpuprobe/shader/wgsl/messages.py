"""naga's and Tint's error reports, made short and pointed at the line that the user wrote."""

import re
from itertools import takewhile

from gpuprobe.model.plan import Program
from gpuprobe.shader.wgsl.tokens import how_to_inject, origin

_FRAME = re.compile(r"^.*?(Validation Error\s+Caused by:\s+In wgpu.*?\n)", re.DOTALL)
_HEADING = re.compile(r"Shader (?:'.*?' parsing|validation) error: (.*)")
_POSITION = re.compile(r"┌─ .*:(\d+):\d+")
_UNDERLINED = re.compile(r"^ *(\d+) │.*\n *│[ │╭╰─]*\^", re.MULTILINE)
_NOTE = re.compile(r"^ *= (?:note: )?(.*)", re.MULTILINE)
_TINT = re.compile(r"^:?(\d+):\d+ (error|note|info): (.*)", re.MULTILINE)
_UNDECLARED = re.compile(
    r"(?:no definition in scope for identifier:|unknown type:|unresolved (?:value|type)) [`'](\w+)"
)
_ONLY_IN_TINT = re.compile(
    r"can't be passed into functions|`subgroupElect`|Not implemented as constant|language extension"
    r"|not a multiple of the required alignment 16|Workgroup size is multi dimensional"
    r"|enable-extension|cannot assign to a swizzle|assignments to swizzles",
    re.IGNORECASE,
)
_TRY_TINT = "Chrome's compiler may take this: try --device dawn or --device browser"
# naga's validator names things by their place in its own tables, which tells a user nothing.
_HANDLE = re.compile(r" \[\d+\]")
_SCALAR = re.compile(r"Scalar \{ kind: (\w)\w+, width: (\d) \}")
_VECTOR = re.compile(r"Vector \{ size: (\w+), scalar: (\w+) \}")
_LANES = {"Bi": 2, "Tri": 3, "Quad": 4}


def locate(message: str, program: Program) -> str:
    """One line: where in the template, what is wrong, and the code. Other text is only trimmed."""
    report = _FRAME.sub("", message)
    if not isinstance(program.code, str):
        return _plain(report)
    if not _HEADING.search(report) and (found := _TINT.findall(report)):
        return _from_tint(found, program)
    words = _from_naga(report, program)
    return f"{words.rstrip('.')}. {_TRY_TINT}" if _ONLY_IN_TINT.search(report) else words


def _from_tint(messages: list[tuple[str, str, str]], program: Program) -> str:
    """The first error, with its notes."""
    (line, _, error), *rest = messages
    notes = takewhile(lambda message: message[1] != "error", rest)
    causes = [error, *(f"{note} at {origin(program.origins, int(at))}" for at, _, note in notes)]
    if "subgroup uniform" in error:
        causes.append("to allow that, start with `diagnostic(off, subgroup_uniformity);`")
    return _at(int(line), [*dict.fromkeys(causes)], program)


def _from_naga(report: str, program: Program) -> str:
    heading, positions = _HEADING.search(report), _POSITION.findall(report)
    if not (heading and positions):
        return _plain(report)
    # The last underlined place is the narrowest: before it come the function, or a declaration.
    line = int((_UNDERLINED.findall(report) or positions)[-1])
    notes = [_plain(note) for note in _NOTE.findall(report)]
    causes = notes[-1:] if "validation" in heading[0] and notes else [heading[1], *notes]
    return _at(line, causes, program)


def _at(line: int, causes: list[str], program: Program) -> str:
    if not line:
        return "; ".join(causes)
    code = "".join(str(program.code).split("\n")[line - 1 : line]).strip()
    undeclared = None if _ONLY_IN_TINT.search(causes[0]) else _UNDECLARED.search(causes[0])
    hint = f" ({how_to_inject(undeclared[1])})" if undeclared else ""
    return f"{origin(program.origins, line)}: {'; '.join(causes)}{hint}, in `{code}`"


def _plain(text: str) -> str:
    def scalar(match: re.Match[str]) -> str:
        letter = match[1].lower().replace("s", "i")
        return "bool" if letter == "b" else f"{letter}{8 * int(match[2])}"

    text = _SCALAR.sub(scalar, _HANDLE.sub("", " ".join(text.split())))
    text = _VECTOR.sub(lambda match: f"vec{_LANES[match[1]]}<{match[2]}>", text)
    return re.sub(r"\(of type (?:Scalar\((\w+)\)|([\w<>]+))\)", r"\1\2", text)
