"""`run.plot`, and the figures that hang from it."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

import pandas as pd
from matplotlib.axes import Axes

from gpuprobe.analysis.panels import Panel, panels
from gpuprobe.analysis.plots import columns, figures
from gpuprobe.analysis.plots.roofline import roofline
from gpuprobe.analysis.plots.style import SIZE
from gpuprobe.analysis.profile.answer import profile_of
from gpuprobe.analysis.results import Results
from gpuprobe.analysis.selection import select
from gpuprobe.errors import InputError
from gpuprobe.store.format import VariantRecord


class Plots:
    """Each method draws on `ax`, or on a new figure, and returns the Axes.

    Further keywords keep some values of an axis, an input, `device` or `stage`. An axis that is
    neither drawn nor named stays at the baseline's value, and an input or a device at its first.
    """

    def __init__(self, run: Results) -> None:
        self._run = run

    def __call__(
        self,
        x: str | None = None,
        y: str | None = None,
        hue: str | None = None,
        *,
        ax: Axes | None = None,
        **where: Any,
    ) -> Axes:
        """A column of the summary against an axis: by default time, or registers without it."""
        panel, rows, _ = self._choose(where)
        x = x or next((name for name in [*panel.axes, *self._run.inputs] if name != hue), "device")
        y = y or ("time_us" if panel.timed else "registers")
        return columns.against(_axes(ax), panel, rows, x, y, hue)

    def heatmap(
        self, x: str, y: str, value: str | None = None, *, ax: Axes | None = None, **where: Any
    ) -> Axes:
        """A column over two axes: by default the ratio to the baseline, or registers."""
        panel, rows, _ = self._choose(where)
        value = value or ("ratio" if panel.timed else "registers")
        return columns.heatmap(_axes(ax), panel, rows, x, y, value)

    def stages(self, *, ax: Axes | None = None, **where: Any) -> Axes:
        """Each stage's time: of up to three variants, or the baseline and both extremes."""
        panel, _, variants = self._choose(where)
        return figures.stages(_axes(ax), panel, variants)

    def occupancy(self, *, ax: Axes | None = None, **where: Any) -> Axes:
        """Occupancy against registers, with the variants on its steps."""
        panel, _, variants = self._choose(where)
        return figures.occupancy(_axes(ax), panel, variants)

    def samples(self, *, ax: Axes | None = None, **where: Any) -> Axes:
        """The samples in the order taken, with the control kernel's."""
        panel, _, variants = self._choose(where)
        return figures.samples(_axes(ax), panel, variants)

    def search(self, *, ax: Axes | None = None, **where: Any) -> Axes:
        """The rough time of each variant that `tune` tried, in order."""
        return figures.search(_axes(ax), self._choose(where)[0])

    def load(self, name: str | None = None, *, ax: Axes | None = None, **where: Any) -> Axes:
        """One of the workload's maps, by default its first, over the picture."""
        return figures.load(_axes(ax), self._choose(where)[0], name)

    def roofline(self, *, ax: Axes | None = None) -> Axes:
        """A profile's stages under the device's ceilings."""
        return roofline(_axes(ax), profile_of(self._run))

    @cached_property
    def _panels(self) -> list[Panel]:
        return panels(self._run)

    def _choose(self, where: Mapping[str, Any]) -> tuple[Panel, pd.DataFrame, list[VariantRecord]]:
        rows = select(self._run, where)
        chosen = set(rows["variant"])
        for panel in self._panels:
            if variants := [each for each in panel.variants if each.id in chosen]:
                return panel, rows, variants
        raise InputError(f"{self._run.folder} has no variant there that ran or compiled")


def _axes(given: Axes | None) -> Axes:
    if given is not None:
        return given
    from matplotlib import pyplot  # It picks a back end, which the report has no use for.

    return pyplot.subplots(figsize=SIZE, layout="constrained")[1]
