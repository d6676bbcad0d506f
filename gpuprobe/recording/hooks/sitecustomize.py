"""Found through PYTHONPATH, so that the program's own child processes are recorded too.

It puts the hook in place when the program loads wgpu's back end, and no sooner: a program may
first choose a driver or a library.
"""

import sys
from contextlib import suppress
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import module_from_spec
from pathlib import Path
from typing import Any

_HERE = str(Path(__file__).parent)


class _Finder:
    def find_spec(self, name: str, path: Any, target: object = None) -> ModuleSpec | None:
        if name != "wgpu.backends.wgpu_native":
            return None
        spec: Any = PathFinder.find_spec(name, path)
        execute = spec.loader.exec_module

        def execute_and_hook(module: object) -> None:
            execute(module)
            found: Any = PathFinder.find_spec("gpuprobe_hook", [_HERE])
            sys.modules[found.name] = hook = module_from_spec(found)
            found.loader.exec_module(hook)
            hook.install()

        spec.loader.exec_module = execute_and_hook
        return spec  # type: ignore[no-any-return]


if __name__ == "sitecustomize":
    sys.meta_path.insert(0, _Finder())
    sys.path[:] = [each for each in sys.path if each != _HERE]
    this = sys.modules.pop(__name__)
    with suppress(ModuleNotFoundError):
        import_module(__name__)  # The one that this has hidden.
    sys.modules.setdefault(__name__, this)
