"""Runs, and what can be asked of them.

Analysis is imported where it is used, so that nothing waits for a library that it does not need.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any, Literal

from gpuprobe.errors import InputError
from gpuprobe.escapes import printable
from gpuprobe.store.captures import SUMMARY
from gpuprobe.store.format import Manifest

if TYPE_CHECKING:
    import pandas as pd

    from gpuprobe.analysis.best import Best
    from gpuprobe.analysis.compare.changes import Comparison
    from gpuprobe.analysis.explain.findings import Explanation
    from gpuprobe.analysis.plots.accessor import Plots
    from gpuprobe.analysis.profile.answer import Profile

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

    @property
    def exit_status(self) -> int:
        """That of the command that made the run: 0 if all is well."""
        return self.results.exit_status

    def summary(self, axes: Mapping[str, Any] | None = None) -> "pd.DataFrame":
        """A row for each variant and stage. `axes` keeps only some values, as `show -a` does."""
        from gpuprobe.analysis.selection import select

        return select(self.results, axes or {}).copy()

    def table(self, axes: Mapping[str, Any] | None = None, most: int | None = None) -> str:
        """The results as text. `most` is how many of the fastest variants to list."""
        if self.manifest.kind == "ablate" and not axes:
            from gpuprobe.analysis.ablation import ablation_answer

            return printable(ablation_answer(self.results, everything=most is None))
        if self.results.is_profile and not axes:
            from gpuprobe.analysis.profile.text import as_text

            return as_text(self.profile(), everything=most is None)
        if self.manifest.kind == "tune":
            from gpuprobe.analysis.best import Best
            from gpuprobe.analysis.tuning import tuning_answer

            best = Best(self.results, axes) if axes else self.best
            return printable(tuning_answer(self.results, self.summary(axes), most, best))
        from gpuprobe.analysis.answer import answer

        return printable(answer(self.results, self.summary(axes), most))

    @cached_property
    def best(self) -> "Best":
        """The winner's values by axis, as a dict that also has its `source`, and each input's
        `winners`."""
        from gpuprobe.analysis.best import Best

        return Best(self.results)

    @cached_property
    def samples(self) -> "pd.DataFrame":
        """Every sample in the order taken, with its variant's inputs and axes."""
        values = self.results.table.drop_duplicates("variant").set_index("variant")
        values = values[self.results.inputs + self.results.axes].convert_dtypes()
        samples = self.results.flagged_samples
        samples = samples[samples["variant"].isin([-1, *self.results.variants])]
        return samples.join(values.rename(columns={n: f"{n}_axis" for n in samples}), on="variant")

    def wgsl(self, **values: Any) -> str:
        """The generated shader of the variant with these values."""
        return self._listing(values, assembly=False)

    def isa(self, **values: Any) -> str:
        """The driver's assembly for the variant with these values."""
        return self._listing(values, assembly=True)

    def listings(
        self, axes: Mapping[str, Any] | None = None, assembly: bool = False
    ) -> list[tuple[str, str]]:
        """A title and the text of each distinct shader, or its assembly, among some variants."""
        from gpuprobe.analysis.selection import listings

        return listings(self.results, self.summary(axes), assembly)

    def _listing(self, values: Mapping[str, Any], assembly: bool) -> str:
        (first, text), *others = self.listings(values, assembly)
        if others:
            raise InputError(f"give more values, to choose between {first} and {others[0][0]}")
        return text

    def explain(self) -> "Explanation":
        """What matters in this run, and why."""
        return explain(self)

    def profile(self) -> "Profile":
        """The answer of a run that `profile` made: its `bound`, `causes` and `lines`."""
        from gpuprobe.analysis.profile.answer import profile_of

        return profile_of(self.results)

    @cached_property
    def plot(self) -> "Plots":
        """`plot(x=..., hue=...)`, and the figures that hang from it, such as `plot.heatmap`."""
        from gpuprobe.analysis.plots.accessor import Plots

        return Plots(self.results)

    def _repr_html_(self) -> str | None:
        if self.results.is_profile:
            from gpuprobe.analysis.report.profile import profile_html

            return profile_html(self.profile())
        from gpuprobe.analysis.report.notebook import as_html

        return None if self.manifest.kind in ("ablate", "tune") else as_html(self.results)

    def __repr__(self) -> str:
        return self.table(most=15)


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
    """The text of one self-contained HTML page about some runs, or the folders of captures."""
    from gpuprobe.analysis.capture import read_capture
    from gpuprobe.analysis.report import page

    folders = {each: Path(each).expanduser() for each in runs if not isinstance(each, Run)}
    captures = {
        each: read_capture(path) for each, path in folders.items() if (path / SUMMARY).is_file()
    }
    results = [_opened(run).results for run in runs if run not in captures]
    return page.report(results, [*captures.values()])


def export(
    run: Run | Folder,
    output: Folder,
    *,
    axes: Mapping[str, Any] | None = None,
    force: bool = False,
    **values: Any,
) -> "Best":
    """Writes the winner's source, or to a .json file its values. `axes` and further keywords leave
    only some values of an input or an axis."""
    from gpuprobe.analysis.best import Best
    from gpuprobe.api.exporting import write_best

    best = Best(results := _opened(run).results, {**(axes or {}), **values})
    write_best(results, best, Path(output).expanduser(), force)
    return best


def export_notes(run: Run, best: "Best") -> list[str]:
    from gpuprobe.analysis.tuning import export_lines

    return [*export_lines(run.results, best)]


def summaries(runs: Sequence[Run], axes: Mapping[str, Any], format: Literal["csv", "json"]) -> str:
    """The runs' summaries as one text. If there are several, a column names each row's run."""
    import pandas as pd

    from gpuprobe.analysis.export import as_csv, as_json

    tables = [run.summary(axes) for run in runs]
    if len(runs) > 1:
        tables = [rows.assign(run=str(run.folder)) for run, rows in zip(runs, tables, strict=True)]
    return (as_csv if format == "csv" else as_json)(pd.concat(tables, ignore_index=True))


def _opened(run: Run | Folder) -> Run:
    return run if isinstance(run, Run) else Run(run)
