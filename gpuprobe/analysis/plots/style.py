"""What all figures share: colours, labels and how text is kept from being read as mathematics."""

from collections.abc import Iterable, Sequence
from textwrap import fill
from typing import Any

from matplotlib.axes import Axes

from gpuprobe.analysis.text import spell
from gpuprobe.compiler.targets import caveat

COLOURS = ("#0072B2", "#E69F00", "#009E73", "#CC79A7", "#56B4E9", "#D55E00", "#000000", "#F0E442")
"""Okabe and Ito's, which colour-blind readers can tell apart."""
_MARKERS = "osD^vP*"
"""One fewer than the colours, so that pairs of the two repeat late."""
GREY = "#666666"
SIZE = (7.2, 4.2)
MOST_LABELS = 24
_LONGEST_LABEL = 90
_TITLES = {
    "time_us": "time (µs)",
    "ratio": "time over the baseline's",
    "occupancy": "predicted occupancy (0 to 1)",
    "gb_per_s": "throughput (GB/s)",
    "gop_per_s": "throughput (Gop/s)",
    "scratch_bytes": "scratch (bytes)",
    "shared_bytes": "workgroup memory (bytes)",
}


def look(number: int) -> dict[str, Any]:
    return {"color": COLOURS[number % len(COLOURS)], "marker": _MARKERS[number % len(_MARKERS)]}


def plain(value: object, most: int = _LONGEST_LABEL) -> str:
    text = spell(value)
    text = text if len(text) <= most else text[:most] + "…"
    return text.replace("$", r"\$")


def compilers(devices: Iterable[str]) -> str:
    """For a title: an offline target's figures are not the vendor's."""
    return " (Mesa's compiler)" if any(map(caveat, devices)) else ""


def title_of(column: str) -> str:
    return _TITLES.get(column, plain(column).replace("_", " "))


def finish(ax: Axes, title: Iterable[str], x: str, y: str, width: int = 64) -> Axes:
    """`width` is the title's, in characters."""
    lines = (fill(plain(line, 4 * width), width) for line in title if line)
    ax.set_title("\n".join(lines), loc="left", fontsize="medium")
    ax.set(xlabel=x, ylabel=y, axisbelow=True)
    ax.spines[["top", "right"]].set_visible(False)
    return ax


def legend(ax: Axes, handles: Sequence[Any], labels: Sequence[object], title: str = "") -> None:
    """Beside the figure, where it hides nothing."""
    names = [plain(label) for label in labels[:MOST_LABELS]]
    ax.legend(
        handles[:MOST_LABELS],
        names,
        title=plain(title),
        loc="upper left",
        bbox_to_anchor=(1.01, 1),
        frameon=False,
        fontsize="small",
        alignment="left",
    )


def ticks(values: Sequence[object]) -> tuple[range, list[str]]:
    """The places and labels of values that are drawn evenly spaced."""
    places = range(0, len(values), 1 + len(values) // MOST_LABELS)
    return places, [plain(values[place]) for place in places]
