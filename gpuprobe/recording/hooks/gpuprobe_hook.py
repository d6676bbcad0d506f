"""The hook on wgpu-py. It imports nothing of gpuprobe, which the program may not have."""

import inspect
import itertools
import json
import os
import re
import sys
import threading
import weakref
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, wraps
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, build_opener

import wgpu
from wgpu.backends.wgpu_native import _api as native

_WATCHED = json.loads(Path(__file__).with_name("watched.json").read_text())
_UNTAPED = re.compile(r"__|_create|_maybe|_not_|_release|_repr|.*_function$|.*debug")
_LONGEST_LOG = 1000


@dataclass
class _Tag:
    id: int
    tape: list[tuple[int, str, Any, Any, int]] | None = None
    made_from: object = None
    """Kept alive, since a revision may name it."""


class _Hook:
    def __init__(self, receiver: str) -> None:
        self._receiver, self._opener = receiver, build_opener(ProxyHandler({}))
        self._ids = itertools.count(1)
        self._objects: weakref.WeakValueDictionary[int, Any] = weakref.WeakValueDictionary()
        self._log: list[Any] = []
        self._lock, self._revising = threading.RLock(), False

    def wrap(self, owner: type, name: str) -> None:
        real = getattr(owner, name)
        signature = inspect.signature(real)

        @wraps(real)
        def wrapper(*args: Any, **named: Any) -> Any:
            with self._lock:
                if self._revising:
                    return real(*args, **named)
                call = signature.bind(*args, **named)
                call.apply_defaults()
                return (self._submit if name == "submit" else self._watch)(real, name, call)

        setattr(owner, name, wrapper)

    def _watch(self, real: Callable[..., Any], name: str, call: inspect.BoundArguments) -> Any:
        method, (owner, *args), named = _camel(name), _copied(call.args), _copied(call.kwargs)
        usage = named.get("usage")
        if copyable := _WATCHED["copyable"].get(method):
            flags = wgpu.BufferUsage if name == "create_buffer" else wgpu.TextureUsage
            usage = native.str_flag_to_int(flags, usage) if isinstance(usage, str) else int(usage)
            named["usage"] = usage | copyable["source"] if usage & copyable["bindable"] else usage
        returned = real(owner, *args, **named)
        if name == "set_bind_group":
            start, count = args[3] or 0, len(args[2]) if args[4] is None else args[4]
            args = [*args[:2], list(args[2][start : start + count])]
        elif name == "set_immediates":
            args = [args[0], memoryview(args[1]).tobytes()[args[2] :][: args[3]], 0, args[3]]
        result = returned.sync_wait() if name.endswith("_async") else returned
        target, made = self._tag(owner), self._tag(result) if result else _Tag(0)
        made.made_from = owner, args, named
        made.tape = [] if name == "create_command_encoder" else target.tape
        if made.tape is not None:
            made.tape.append((target.id, name, args, named, made.id))
        if name.startswith("create_compute_pipeline"):
            self._log.append([0, "adapter", [owner.adapter.info["device"]]])
        if attributes := _WATCHED["attributes"].get(type(result).__name__):
            named = {each: getattr(result, _snake(each)) for each in attributes}
            # Libraries pool their buffers by it. A texture keeps it apart.
            vars(result).get("_tex_info", {})["usage"] = result._usage = usage
        if not isinstance(owner, native.GPURenderPassEncoder):
            told = args[:1] if isinstance(owner, native.GPUQueue) else args or [named]
            place = len(made.tape) - 1 if made.tape else 0
            self._log.append([target.id, method, self._plain(told), made.id, place])
        if len(self._log) > _LONGEST_LOG:
            self._flush()
        return returned

    def _submit(self, real: Callable[..., Any], _: str, call: inspect.BoundArguments) -> None:
        queue, buffers = call.args[0], list(call.args[1])
        tapes = [self._tag(each).tape or [] for each in buffers]
        dispatches = any(each[1].startswith("dispatch") for tape in tapes for each in tape)
        method = "submit" if dispatches else "submitted"
        self._log.append([self._tag(queue).id, method, [self._plain(buffers)]])
        revision = self._flush() if dispatches else None
        self._revising = True
        try:
            if revision and "steps" in revision:
                self._revise(queue, **revision)
            else:
                real(queue, buffers)
        finally:
            self._revising = False
            for tape in tapes:
                tape.clear()

    def _revise(self, queue: Any, device: int, staging: list[list[int]], steps: list[Any]) -> None:
        fresh: dict[int, Any] = {}

        def find(id: int) -> Any:
            return fresh.get(id) or self._objects[id]

        def revive(given: dict[str, Any]) -> Any:
            return find(given["$"]) if "$" in given else {_snake(k): given[k] for k in given}

        def run(target: int, name: str, args: Any, named: Any, result: int) -> None:
            fresh[result] = getattr(find(target), name)(*args, **named)

        try:
            for id, size in staging:
                fresh[id] = find(device).create_buffer(size=size, usage="MAP_READ|COPY_DST")
                queue.write_buffer(fresh[id], 0, b"\1\0\0\0")
            for step in steps:
                if isinstance(step[1], int):
                    for each in (self._tag(self._objects[step[0]]).tape or [])[step[1] : step[2]]:
                        run(*each)
                else:
                    args = json.loads(json.dumps(step[2]), object_hook=revive)
                    named = args.pop() if step[1].startswith(("begin", "create")) else {}
                    run(step[0], _snake(step[1]), args, named, step[3])
        finally:
            for id, _ in staging:
                data = b""
                with suppress(KeyError, RuntimeError, wgpu.GPUError):
                    fresh[id].map_sync("READ")
                    data = fresh[id].read_mapped()
                    fresh[id].destroy()
                self._post(f"data/{os.getpid()}/{id}", data)

    def _tag(self, of: Any) -> _Tag:
        if "_gpuprobe" not in vars(of):
            of._gpuprobe = _Tag(id := next(self._ids))
            self._objects[id] = of
            weakref.finalize(of, self._log.append, [id, "forget"])
        tag: _Tag = of._gpuprobe
        return tag

    def _plain(self, value: Any) -> Any:
        if isinstance(value, wgpu.GPUObjectBase):
            return {"$": self._tag(value).id}
        if isinstance(value, Mapping):
            return {
                _camel(key): self._plain(list(each.items()) if key == "constants" else each)
                for key, each in value.items()
                if each is not None
            }
        if isinstance(value, list | tuple | bytes):
            return [*map(self._plain, value)]
        return value.tolist() if hasattr(value, "tolist") else value

    def _flush(self) -> Any:
        calls = self._log[:]
        del self._log[: len(calls)]  # A finalizer may add to it at any time.
        return self._post(f"calls/{os.getpid()}", json.dumps(calls, default=str).encode())

    def _post(self, path: str, body: bytes) -> Any:
        try:
            with self._opener.open(f"{self._receiver}/{path}", body) as reply:
                return json.load(reply)
        except OSError as error:
            sys.exit(f"the capture has ended: {error}")


def _copied(value: Any) -> Any:
    """Callers reuse their dictionaries and lists."""
    if isinstance(value, Mapping):
        copy = {key: _copied(each) for key, each in value.items()}
        return type(value)(**copy) if isinstance(value, wgpu.structs.Struct) else copy
    return [*map(_copied, value)] if isinstance(value, list | tuple | Iterator) else value


@cache
def _camel(name: str) -> str:
    return re.sub("_(.)", lambda found: found[1].upper(), name)


@cache
def _snake(name: str) -> str:
    return re.sub("[A-Z]", lambda found: f"_{found[0].lower()}", name)


def install() -> None:
    hook = _Hook(os.environ["GPUPROBE_RECEIVER"])
    methods = {owner: [*map(_snake, names)] for owner, names in _WATCHED["calls"].items()}
    methods["GPUQueue"].append("submit")
    for owner in _WATCHED["taped"]:
        methods[owner] = [each for each in dir(getattr(native, owner)) if not _UNTAPED.match(each)]
    del methods["GPUCanvasContext"]  # A window's textures cannot be bound.
    for owner, names in methods.items():
        for name in names:
            if inspect.isfunction(getattr(getattr(native, owner), name, None)):
                hook.wrap(getattr(native, owner), name)
