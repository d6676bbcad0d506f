"""Keeps the user's folders out of a page that is made to be sent."""

import re
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from itertools import count
from pathlib import Path, PurePath, PurePosixPath, PureWindowsPath
from typing import Any, TypeVar

from pydantic import BaseModel

from gpuprobe.analysis.results import Results

Model = TypeVar("Model", bound=BaseModel)


class Shortener:
    """Cuts each absolute path that the runs name down to the end that tells it from the others."""

    def __init__(self, runs: Sequence[Results], folders: Iterable[Path] = ()) -> None:
        named = [text for run in runs for text in _texts(run.manifest.experiment.model_dump())]
        named += map(str, [*folders, *(run.folder for run in runs)])
        paths = {text: path for text in named if (path := _absolute(text))}
        self._short = {text: _telling_end(path, {*paths.values()}) for text, path in paths.items()}
        # Messages and code may name what lies beside those, or above them.
        for folder in {each for path in paths.values() for each in path.parents[:-1]}:
            self._short.setdefault(str(folder / "_")[:-1], "")
        longest_first = sorted(self._short, key=len, reverse=True)
        self._pattern = re.compile(rf"(?<![\w./])(?:{'|'.join(map(re.escape, longest_first))})")

    def __call__(self, value: Any) -> Any:
        """Of text, and of the text in lists and dicts. Markup is left alone."""
        if type(value) is str and self._short:
            return self._pattern.sub(lambda found: self._short[found[0]], value)
        if type(value) is dict:
            return {key: self(each) for key, each in value.items()}
        return type(value)(map(self, value)) if type(value) in (list, tuple) else value

    def run(self, run: Results) -> Results:
        """A copy whose inputs and axes have the short values, for what is drawn from them."""
        if (experiment := self._model(run.manifest.experiment)) == run.manifest.experiment:
            return run
        short = copy(run)
        vars(short).pop("table", None)
        short.manifest = run.manifest.model_copy(update={"experiment": experiment})
        short.records = {
            number: record.model_copy(update={"values": self(record.values)})
            for number, record in run.records.items()
        }
        short.variants = {number: short.records[number] for number in run.variants}
        return short

    def _model(self, model: Model) -> Model:
        return model.model_validate(self(model.model_dump()))


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)


def _absolute(text: str) -> PurePath | None:
    """A run may be from another system than this."""
    both = PurePosixPath(text), PureWindowsPath(text)
    return next((each for each in both if each.is_absolute() and len(each.parts) > 2), None)


def _telling_end(path: PurePath, every: set[PurePath]) -> str:
    others = [each.parts for each in every - {path}]
    length = next(n for n in count(1) if all(path.parts[-n:] != each[-n:] for each in others))
    return "/".join(path.parts[1:][-length:])
