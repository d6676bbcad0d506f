"""GLSL, HLSL and Slang to SPIR-V, and the interface of a module, compiled here or elsewhere."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from gpuprobe.errors import InputError
from gpuprobe.model.keys import digest
from gpuprobe.shader.compilers.glslang import compile_glsl
from gpuprobe.shader.compilers.module_cache import Entry, cached, digests
from gpuprobe.shader.compilers.slang import compile_slang
from gpuprobe.shader.compilers.source import Source, read_text
from gpuprobe.shader.compilers.tools import GLSLANG, SLANGC, SPIRV_DIS, run
from gpuprobe.shader.compilers.validator import fault_of
from gpuprobe.shader.interface import Interface
from gpuprobe.shader.spirv.codes import Op
from gpuprobe.shader.spirv.debug import DISASSEMBLY, keep_only_lines
from gpuprobe.shader.spirv.reflect import module_interface, specialized
from gpuprobe.shader.spirv.words import Module


def compiled_interface(
    path: Path,
    language: str,
    code: str,
    origins: Sequence[str],
    values: Mapping[str, Any],
    entry: str | None,
    defines: Mapping[str, str],
    include: Sequence[Path],
) -> Interface:
    """`code` is the file's text after Jinja, and `values` set its specialization constants."""
    folders = [each.resolve() for each in (path.parent, *include)]
    source = Source(path, language, code, origins, entry, defines, folders)
    tool = (GLSLANG if language == "glsl" else SLANGC).require(path.name)
    key = digest(_recipe(), tool, tool.stat().st_mtime_ns, tool.stat().st_size, source)
    compiled = cached(key, partial(_compile, tool, source))
    interface = module_interface(path.name, compiled.code, values, entry)
    written = {name: path.parent / name for name in {e.rpartition(":")[0] for e in origins}}
    included = [Path(file) for file, content in compiled.files.items() if content]
    files = {source.shown(each): each for each in included[::-1]} | written
    sources = {name: read_text(file) for name, file in files.items()}
    return _listed(interface, code, language, defines, sources)


def spirv_interface(path: Path, values: Mapping[str, Any], entry: str | None) -> Interface:
    code = path.read_bytes()
    if fault := fault_of(code, path.name):
        raise InputError(f"{path.name}: {fault}")
    interface = module_interface(path.name, code, values, entry)
    interface = interface.with_program(export=(specialized(code, values), "spirv"))
    sources = interface.program.sources
    if sources:
        return _listed(interface, "\n".join(sources.values()), "txt", {}, sources)
    listing = _disassembly(code, path.name)
    sources = {path.stem + DISASSEMBLY: listing} if listing else {}
    return _listed(interface, listing, "txt", {}, sources) if listing else interface


def _compile(tool: Path, source: Source) -> Entry:
    compiler = compile_glsl if source.language == "glsl" else compile_slang
    with TemporaryDirectory(prefix="gpuprobe-") as scratch:
        module, included = compiler(tool, source, Path(scratch))
    keep_only_lines(module)
    source.trace_lines(module)
    # A new file may come to hide an included one, from a folder that is searched sooner.
    folders = dict.fromkeys([*source.folders, *(each.parent for each in included)])
    names = {file.relative_to(f) for file in included for f in folders if file.is_relative_to(f)}
    rivals = [folder / name for folder in folders for name in sorted(names)]
    return Entry(module.encode(), digests([*included, *(r for r in rivals if not r.exists())]))


@cache
def _recipe() -> str:
    """A digest of the code that makes a cached module, so that no other version's is taken."""
    here = Path(__file__).parent
    files = sorted([*here.glob("*.py"), *here.with_name("spirv").glob("*.py")])
    return digest(*(each.read_bytes() for each in files))


@lru_cache(maxsize=8)
def _disassembly(code: bytes, name: str) -> str | None:
    """Its blocks go by their numbers, as messages name them."""
    tool, module = SPIRV_DIS.find(), Module.decode(code)
    labels = {(Op.Name, each[1]) for each in module.all(Op.Label)}
    module.instructions = [each for each in module.instructions if each[:2] not in labels]
    return run([tool, "--no-color", "-"], module.encode(), name=name).stdout if tool else None


def _listed(
    interface: Interface,
    text: str,
    suffix: str,
    defines: Mapping[str, str],
    sources: Mapping[str, str],
) -> Interface:
    """What tells variants apart comes after the text, so that its lines keep their numbers."""
    notes = [f"#define {name} {value}" for name, value in defines.items()]
    notes += [f"specialized: {name} = {value}" for name, value in interface.overrides.items()]
    listing = text + "\n" + "".join(f"// {note}\n" for note in notes)
    return interface.with_program(listing=(listing, suffix), sources=sources)
