"""A host file: runs the user's functions, each only as often as its result can differ."""

import copy
import inspect
import runpy
import sys
import threading
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any
from weakref import WeakValueDictionary

import numpy as np

from gpuprobe.errors import InputError, Skip, unknown
from gpuprobe.model.keys import digest
from gpuprobe.model.plan import View

HOOKS = {
    "bindings": "p, rng",
    "workgroups": "p",
    "expected": "p, inputs",
    "agrees": "p, inputs, outputs, expected",
    "bytes_moved": "p",
    "operations": "p",
}
_REQUIRED = ("bindings", "workgroups")
_LISTS = ("scratch", "in_place", "unordered")


@dataclass(frozen=True, eq=False)
class Given:
    """A value from the host file. Equal values are one object, and so are held once."""

    value: Any
    key: str

    @cached_property
    def names(self) -> frozenset[str]:
        """The words in it, by which it may refer to other values."""
        return frozenset(_names_in(self.value))

    def elements(self, name: str) -> dict[str, "Given"]:
        """Of a list."""
        return {f"{name}[{n}]": Given(each, f"{self.key} {n}") for n, each in enumerate(self.value)}


class _Watched(Mapping[str, Any]):
    """Notes which of its entries are read."""

    def __init__(self, entries: Mapping[str, Any]) -> None:
        self.entries, self.read = entries, set[str]()

    def __getitem__(self, name: str) -> Any:
        entry = self.entries[name]
        self.read.add(name)
        # The arrays are shared between variants, so the host gets its own to work in.
        return copy.deepcopy(entry.value) if isinstance(entry, Given) else entry

    def __iter__(self) -> Iterator[str]:
        return iter(self.entries)

    def __len__(self) -> int:
        return len(self.entries)


def _point(values: _Watched) -> Any:
    class Point(SimpleNamespace):
        def __getattribute__(self, name: str) -> Any:
            if name == "__dict__":
                return dict(values)
            if name in values.entries:
                return values[name]
            if name.startswith("__"):
                return super().__getattribute__(name)
            raise AttributeError(unknown("input or axis", name, values))

    return Point(**values.entries)


class Host:
    _lock = threading.Lock()
    """One for all, since running any host changes sys.path and sys.stdout."""

    def __init__(self, path: Path, seed: int) -> None:
        self.path, self._seed = path, seed
        if not path.is_file():
            raise InputError(f"{path}: there is no such host file")
        self._neighbours: dict[str, ModuleType] = {}
        with self._running():
            self._names = runpy.run_path(str(path), run_name="host")
        self._check_names()
        self._given = WeakValueDictionary[str, Given]()
        self.forget()

    def forget(self) -> None:
        """Lets go of all arrays."""
        self._results: dict[tuple[Any, ...], dict[str, dict[str, Given]]] = {}

    def listed(self, name: str) -> list[str]:
        names = self._names.get(name, [])
        names = [names] if isinstance(names, str) else names
        if not isinstance(names, list | tuple | set):
            raise InputError(f"{self.path}: `{name}` must be a list of bindings' names")
        return list(names)

    def call(self, function: str, values: Mapping[str, Any]) -> Any:
        """What a function of `p` alone returns; None if the host has no such function."""
        with self._running(function):
            return self._names.get(function, lambda _: None)(_point(_Watched(values)))

    def bindings(self, values: Mapping[str, Any]) -> dict[str, Given]:
        return self._arrays("bindings", values, {}, lambda _: np.random.default_rng(self._seed))

    def expected(self, values: Mapping[str, Any], given: Mapping[str, Given]) -> dict[str, Given]:
        if "expected" not in self._names:
            return {}
        return self._arrays("expected", values, given, lambda inputs: inputs)

    def has(self, function: str) -> bool:
        return function in self._names

    def agrees(
        self,
        values: Mapping[str, Any],
        given: Mapping[str, Given],
        outputs: Mapping[str, Any],
        expected: Mapping[str, Any],
    ) -> dict[str, bool | str]:
        """The host's verdicts by output. What it raises is one too: the outputs may be garbage."""
        with self._running("agrees"):
            arguments = _point(_Watched(values)), _Watched(given), outputs, expected
            inspect.signature(self._names["agrees"]).bind(*arguments)
            try:
                with np.errstate(all="ignore"):
                    said = self._names["agrees"](*arguments)
            except Exception as error:
                return dict.fromkeys(outputs, " ".join(self._explained(error, None).split()))
        verdicts = (
            said if isinstance(said, Mapping) else dict.fromkeys(outputs, said is None or said)
        )
        for name, verdict in verdicts.items():
            if name not in outputs:
                raise InputError(f"{self.path}: agrees(): {unknown('output', name, outputs)}")
            if not isinstance(verdict, bool | np.bool):
                raise InputError(
                    f"{self.path}: agrees() gives {type(verdict).__name__} for {name}: "
                    "give True or False"
                )
        return {name: bool(verdict) for name, verdict in verdicts.items()}

    def _arrays(
        self,
        function: str,
        values: Mapping[str, Any],
        given: Mapping[str, Given],
        argument: Callable[[_Watched], Any],
    ) -> dict[str, Given]:
        """An earlier result, if all that the function read for it is the same; else a new one."""

        def state(values_read: frozenset[str], given_read: frozenset[str]) -> str:
            keys = [(name, name in given and given[name].key) for name in sorted(given_read)]
            return digest([values.get(name) for name in sorted(values_read)], keys, list(given))

        for (called, *read), results in self._results.items():
            if called == function and state(*read) in results:
                return results[state(*read)]
        p, inputs = _Watched(values), _Watched(given)
        with self._running(function):
            result = self._names[function](_point(p), argument(inputs))
        if not isinstance(result, Mapping):
            kind = type(result).__name__
            raise InputError(f"{self.path}: {function}() must return {{name: array}}, not {kind}")
        shared = {name: self._shared(value) for name, value in result.items()}
        read = [frozenset(p.read), frozenset(inputs.read)]
        self._results.setdefault((function, *read), {})[state(*read)] = shared
        return shared

    def _shared(self, value: Any) -> Given:
        key = _content_key(value)
        # A copy, since the host may change an array that it has handed over once.
        return self._given.get(key) or self._given.setdefault(key, Given(copy.deepcopy(value), key))

    def _check_names(self) -> None:
        for name in [*HOOKS, *_LISTS]:
            others = [each for each in self._names if each not in (*HOOKS, *_LISTS, "ordered")]
            near = get_close_matches(name, others, n=1, cutoff=0.6 if name in _REQUIRED else 0.85)
            if name not in self._names and (near or name in _REQUIRED):
                hint = f": did you mean that by {near[0]!r}?" if near else ""
                wanted = f"{name}({HOOKS[name]})" if name in HOOKS else name
                raise InputError(f"{self.path} has no `{wanted}`{hint}")

    @contextmanager
    def _running(self, function: str | None = None) -> Iterator[None]:
        """The user's code may import its neighbours and print. What it raises gets its line."""
        folder = self.path.absolute().parent
        self._lock.acquire()  # Several workers' variants are judged at once.
        sys.path.append(str(folder))  # Last, or a host named random.py would hide Python's own.
        before = set(sys.modules)
        sys.modules.update({n: each for n, each in self._neighbours.items() if n not in before})
        try:
            with redirect_stdout(sys.stderr):
                yield
        except Skip:
            raise
        except (Exception, SystemExit) as error:
            raise InputError(self._explained(error, function)) from error
        finally:
            sys.path.remove(str(folder))
            # Or a later sweep would get these, though they were edited or are another folder's.
            for name in sys.modules.keys() - before:
                if _lies_in(folder, name):
                    self._neighbours[name] = sys.modules.pop(name)
            self._lock.release()

    def _explained(self, error: BaseException, function: str | None) -> str:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(self.path)]
        if isinstance(error, SyntaxError):
            return f"{error.filename or self.path}:{error.lineno or 1}: SyntaxError: {error.msg}"
        if function and not lines:
            return f"{self.path}: write `def {function}({HOOKS[function]})`: {error}"
        return f"{self.path}:{lines[-1] if lines else 1}: {type(error).__name__}: {error}"


def _lies_in(folder: Path, module: str) -> bool:
    file = Path(getattr(sys.modules[module], "__file__", None) or "")
    place = folder / module.partition(".")[0]
    return file.is_relative_to(place) or file == place.with_suffix(".py")


def _names_in(value: Any) -> Iterator[str]:
    if isinstance(value, str | View):
        yield View.of(value).resource.partition("[")[0]
    elif isinstance(value, Mapping | list | tuple):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from _names_in(each)


def _content_key(value: Any) -> str:
    # Also for other libraries' arrays, which print only their first and last values.
    if hasattr(value, "__array__"):
        array = np.asarray(value)
        content = array.tolist() if array.dtype.hasobject else array
        return digest(type(value), array.dtype, array.shape, content)
    if isinstance(value, Mapping):
        return digest({name: _content_key(each) for name, each in value.items()})
    if isinstance(value, list | tuple) and not all(map(np.isscalar, value)):
        return digest([_content_key(each) for each in value])
    return digest(value)
