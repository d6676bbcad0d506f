"""Results as CSV, JSON and HTML."""

import html

import pandas as pd

from gpuprobe.escapes import printable

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def as_csv(table: pd.DataFrame) -> str:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""

    def defused(cell: object) -> object:
        if not isinstance(cell, str):
            return cell
        return printable(f"'{cell}" if cell.startswith(_FORMULA_STARTS) else cell)

    texts = {
        str(name): table[name].map(defused)
        for name in table.select_dtypes(exclude=["number", bool])
    }
    table = _whole_numbers(table).assign(**texts).rename(columns=defused)
    return table.to_csv(index=False, lineterminator="\n", float_format="%.8g")


def as_json(table: pd.DataFrame) -> str:
    records = _whole_numbers(table).to_json(
        orient="records", force_ascii=False, double_precision=15
    )
    return printable(records) + "\n"


def as_preformatted(text: str) -> str:
    """For Jupyter, which leaves dollar signs alone inside <pre>."""
    return f'<pre style="white-space: pre-wrap">{html.escape(text)}</pre>'


def _whole_numbers(table: pd.DataFrame) -> pd.DataFrame:
    """Counts became floats where their column has gaps."""
    floats = table.select_dtypes("float")
    is_count = floats.isna() | ((floats % 1 == 0) & (floats.abs() < 2**63))
    counts = [name for name in floats if is_count[name].all()]
    return table.astype(dict.fromkeys(counts, "Int64"))
