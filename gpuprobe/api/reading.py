"""Runs, and what can be asked of them.

Analysis is imported where it is used, so that nothing waits for a library that it does not need.
"""

from collections.abc import Mapping
from functools import cached_property
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from gpuprobe.errors import InputError
from gpuprobe.escapes import printable
from gpuprobe.experiment.file import listed
from gpuprobe.store.format import Manifest

if TYPE_CHECKING:
    import pandas as pd

    from gpuprobe.analysis.compare.changes import Comparison
    from gpuprobe.analysis.explain.findings import Explanation
    from gpuprobe.analysis.plots.accessor import Plots

Folder = str | PathLike[str]


class Run:
    """The results in a run folder."""

    def __init__(self, folder: Folder) -> None:
        from gpuprobe.analysis.results import Results

        self.results: Results = Results(Path(folder).expanduser())
        self._scratch: TemporaryDirectory[str] | None = None

    @property
    def folder(self) -> Path:
        return self.results.folder

    @property
    def manifest(self) -> Manifest:
        return self.results.manifest

    def summary(self) -> "pd.DataFrame":
        """A row for each variant and stage."""
        return self.results.table.copy()

    @cached_property
    def samples(self) -> "pd.DataFrame":
        """Every sample in the order taken, with its variant's inputs and axes."""
        values = self.results.table.drop_duplicates("variant").set_index("variant")
        values = values[self.results.inputs + self.results.axes].convert_dtypes()
        samples = self.results.flagged_samples
        return samples.join(values.rename(columns={n: f"{n}_axis" for n in samples}), on="variant")

    def wgsl(self, **values: Any) -> str:
        """The generated shader of the variant with these values."""
        return self._listing(values, assembly=False)

    def isa(self, **values: Any) -> str:
        """The driver's assembly for the variant with these values."""
        return self._listing(values, assembly=True)

    def _listing(self, values: Mapping[str, Any], assembly: bool) -> str:
        from gpuprobe.analysis.selection import listings, select

        rows = select(self.results, {name: listed(each) for name, each in values.items()})
        (first, text), *others = listings(self.results, rows, assembly)
        if others:
            raise InputError(f"give more values, to choose between {first} and {others[0][0]}")
        return text

    def explain(self) -> "Explanation":
        """What matters in this run, and why."""
        return explain(self)

    @cached_property
    def plot(self) -> "Plots":
        """`plot(x=..., hue=...)`, and `plot.heatmap`, `stages`, `occupancy`, `samples`, `load`."""
        from gpuprobe.analysis.plots.accessor import Plots

        return Plots(self.results)

    def _repr_html_(self) -> str | None:
        from gpuprobe.analysis.report.notebook import as_html

        return None if self.manifest.kind == "ablate" else as_html(self.results)

    def __repr__(self) -> str:
        from gpuprobe.analysis.answer import answer

        if self.manifest.kind == "ablate":
            from gpuprobe.analysis.ablation import ablation_answer

            return printable(ablation_answer(self.results))
        return printable(answer(self.results, most=15))


def load(folder: Folder) -> Run:
    return Run(folder)


def explain(*runs: Run | Folder) -> "Explanation":
    """Findings from one run or several, such as a device's times and a target's statistics."""
    from gpuprobe.analysis.explain import runs as explained

    return explained.explain([_opened(run).results for run in runs])


def compare(old: Run | Folder, new: Run | Folder, threshold: float = 0.05) -> "Comparison":
    """What changed between two runs. `threshold` is the least slowdown that counts, 0.05 for 5%."""
    from gpuprobe.analysis.compare import runs

    return runs.compare(_opened(old).results, _opened(new).results, threshold)


def report(*runs: Run | Folder) -> str:
    """The text of one self-contained HTML page about some runs."""
    from gpuprobe.analysis.report import page

    return page.report([_opened(run).results for run in runs])


def _opened(run: Run | Folder) -> Run:
    return run if isinstance(run, Run) else Run(run)
