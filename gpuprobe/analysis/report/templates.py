"""The pages' templates, in which other people's text stays text."""

from collections.abc import Callable
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from gpuprobe.escapes import printable


def rendered(name: str, finalize: Callable[[Any], Any] | None = None, **values: object) -> str:
    """`finalize` gets each value before it is written."""
    pages = Environment(
        loader=PackageLoader("gpuprobe.analysis.report", ""),
        autoescape=True,
        finalize=finalize,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return printable(pages.get_template(name).render(values))
