"""Makes a plan from a recorded dispatch. An edit keeps the slots that the application binds."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from gpuprobe.errors import InputError, unknown
from gpuprobe.model.plan import Array, Buffer, Dispatch, Output, Plan, Resource, Texture, View
from gpuprobe.model.tolerance import poison
from gpuprobe.shader.interface import Interface, Variable
from gpuprobe.shader.layout import scalars_of
from gpuprobe.shader.wgsl.access import Access
from gpuprobe.shader.wgsl.tokens import ShaderError
from gpuprobe.workloads.capture.arrays import as_declared, as_texture, bytes_of, merged
from gpuprobe.workloads.capture.bins import Bins, misplaced
from gpuprobe.workloads.capture.dispatches import SavedBinding, SavedDispatch, SavedTexture
from gpuprobe.workloads.kernel.resources import StatedTolerance

_KEPT = 64
"""Arrays that variants and dispatches share are read and hashed once."""


class Feeder:
    def __init__(self, read: Callable[[str], Array], tolerance: StatedTolerance) -> None:
        self._read, self._tolerance = read, tolerance
        self._filled: dict[tuple[object, ...], Buffer | Texture] = {}
        self._poisoned = lru_cache(maxsize=8)(partial(_with_poison, read))

    def plan(
        self, interface: Interface, stage: str, dispatch: SavedDispatch, grid: Sequence[int]
    ) -> Plan:
        bind, users = wired(interface, dispatch)
        resources: dict[str, Resource] = {}
        outputs, binned = [], []
        for name, saved in dispatch.bindings.items():
            is_written = name in users and Access.WRITE in users[name].access
            if saved.expected and not (is_written or saved.scratch):
                raise ShaderError(f"`{interface.program.entry}` never writes {name}")
            if name not in users:
                continue
            if saved.sampler:
                resources[name] = saved.sampler
                continue
            if not (path := saved.data or saved.expected):
                raise InputError(f"{name} needs `data`, `expected`, `within` or `sampler`")
            filled = self._resource(name, path, saved.texture, users[name])
            resources[name] = filled if saved.data else self._poisoned(filled, saved.written)
            if is_written and not saved.scratch:
                outputs.append(self._output(name, saved, filled, users[name]))
                if saved.bins:
                    binned.append(Bins(outputs[-1], self._read(saved.bins)))
        push = bytes_of(self._read(dispatch.immediates)).tobytes() if dispatch.immediates else b""
        size = interface.program.push_bytes
        step = Dispatch(stage, tuple(grid), bind, push=push[:size].ljust(size, b"\0"))
        return Plan(
            resources, [step], outputs, agrees=partial(misplaced, binned) if binned else None
        )

    def _resource(
        self, name: str, path: str, texture: SavedTexture | None, variable: Variable
    ) -> Buffer | Texture:
        key = path, texture, repr(variable.type), variable.holds_floats
        if not (made := self._filled.pop(key, None)):
            array = self._read(path)
            made = (
                as_texture(name, array, texture)
                if texture
                else Buffer.of(as_declared(name, array, variable))
            )
        self._filled[key] = made
        if len(self._filled) > _KEPT:
            del self._filled[next(iter(self._filled))]
        return made

    def _output(
        self, name: str, saved: SavedBinding, start: Buffer | Texture, variable: Variable
    ) -> Output:
        """With nothing expected, it must stay as it is."""
        end = (
            self._resource(name, saved.expected, saved.texture, variable)
            if saved.expected
            else start
        )
        if end.size != start.size:
            raise InputError(f"{name} has {start.size:,} bytes, and {end.size:,} are expected")
        assert end.data is not None
        return self._tolerance.output(name, end, end.data.shape, end.data, saved.unordered)


def _with_poison(
    read: Callable[[str], Array], end: Buffer | Texture, written: str | None
) -> Buffer | Texture:
    """An output before the kernel has run. Not a method, whose cache would keep a feeder's arrays
    until the collector came."""
    if not written or end.data is None:
        return replace(end, data=None)
    unwritten = poison(end.data.dtype, end.data.shape)
    return replace(end, data=merged(read(written), unwritten, end.data))


def wired(
    interface: Interface, dispatch: SavedDispatch
) -> tuple[dict[str, View], dict[str, Variable]]:
    """What each of the shader's variables is bound to; and for each resource, the type that it is
    taken to have, with all that the shader does to it."""
    slots = {(each.group, each.binding): name for name, each in dispatch.bindings.items()}
    bind: dict[str, View] = {}
    users: dict[str, Variable] = {}
    for binding in interface.program.bindings:
        if not (name := slots.get((binding.group, binding.index))):
            raise ShaderError(
                f"{binding.name} is at @group({binding.group}) @binding({binding.index}), where "
                "nothing was recorded: keep the application's slots, or add a binding to the "
                "experiment's [dispatches]"
            )
        saved, variable = dispatch.bindings[name], interface.variables[binding.name]
        if (owner := saved.within or name) not in dispatch.bindings:
            raise InputError(f"{name}: {unknown('binding', owner, dispatch.bindings)}")
        bind[binding.name] = View(owner, saved.offset, saved.size)
        if owner in users or saved.size:
            variable = _shared(users.get(owner, variable), variable, bool(saved.size))
        users[owner] = variable
    return bind, users


def _shared(one: Variable, other: Variable, is_part: bool) -> Variable:
    """Memory that is bound in several ways is an array of their scalars, or else of words."""
    if one.type == other.type and not is_part:
        return replace(one, access=one.access | other.access)
    dtypes = one.type.dtypes | other.type.dtypes
    return Variable(
        scalars_of(min(dtypes) if len(dtypes) == 1 else "uint32"), one.access | other.access
    )
