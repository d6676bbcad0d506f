"""How to lay out data or lanes, so that an access takes fewer sectors or turns of the banks."""

from gpuprobe.counts.instructions import WIDEST
from gpuprobe.counts.records import Counts, SiteCounts
from gpuprobe.counts.vendors import BANK_BYTES

_NARROW = 4
"""In a narrower workgroup, too many neighbouring lanes lie in different rows to have a stride."""


def for_sectors(counts: Counts, site: SiteCounts) -> str:
    name, lanes, step = f"`{site.variable}`", counts.vendor.lanes, site.stride
    width = counts.workgroup_width or lanes
    if _is_wide(site):
        return _split_wide(site)
    if width < _NARROW and (site.stride_y or 0) > WIDEST:
        return (
            f"The workgroup is only {width} wide in x, so a subgroup runs down the rows of {name}: "
            f"make it {lanes} wide, with x along the rows."
        )
    if step is None:
        return (
            f"Sort or bin the work so that neighbouring lanes use nearby elements of {name}, and "
            "not one from each of many places."
        )
    if step > site.size:
        return f"Neighbouring lanes are {step:,} bytes apart in {name}: {_closer(counts, site)}."
    if width < lanes:
        return (
            f"A subgroup spans several rows of {name}: make the workgroup {lanes} wide in x, or "
            "share each row's data through a tile in workgroup memory."
        )
    return (
        f"A subgroup uses several short stretches of {name}: store those side by side, or "
        f"renumber the work so that its {lanes} lanes share one long stretch."
    )


def _closer(counts: Counts, site: SiteCounts) -> str:
    """For lanes that are evenly spaced."""
    lanes, step = counts.vendor.lanes, site.stride or 0
    busy = [e for e in counts.sites if e.sectors and 2 * e.executions >= site.executions]
    # These would be scattered by any other order of the lanes.
    ordered = [
        e for e in busy if e.stride == e.size and (e.stride_y is None or e.stride_y > WIDEST)
    ]
    loops = site.executions > 1.5 * counts.workgroups * counts.workgroup_size
    # A later trip does not use the rest of the sector, as where it reads one member of a struct.
    skips = (site.needed_sectors or 0) < (site.fetched_sectors or 0) / 2
    if site.stride_y is not None and site.stride_y <= WIDEST < step and not ordered:
        return "swap the roles of x and y, so that x runs along its rows"
    if site.stride_y is None and loops and not (skips and step <= counts.vendor.cache_line):
        return (
            f"let lane i take elements i, i + {lanes}, i + {2 * lanes} and so on of a stretch "
            "that the lanes share, or store it transposed"
        )
    if step <= counts.vendor.cache_line:
        return "keep each field in an array of its own, or pack the elements that are used"
    if ordered:
        other = ordered[0].variable
        return f"go through a tile in workgroup memory, so that both it and `{other}` go by rows"
    return "store it transposed, or let the local x index be the one that steps by one element"


def for_banks(counts: Counts, site: SiteCounts) -> str:
    name, all_banks = f"`{site.variable}`", counts.vendor.banks * BANK_BYTES
    element = max(site.element, site.size, BANK_BYTES)
    step, row = (site.stride or 0) // element, (site.stride_y or 0) // element
    width = counts.workgroup_width or counts.vendor.lanes
    if _is_wide(site):
        return _split_wide(site)
    if step == 1 and element >= 2 * max(site.size, BANK_BYTES):
        return (
            f"Each lane uses {site.size} of an element's {element:,} bytes in {name}: keep each "
            "field or component in an array of its own."
        )
    if step > 1 and step % 2 == 0:
        return (
            f"Neighbouring lanes are {step:,} elements apart in {name}: pad each {step:,} to "
            f"{step + 1:,}, or swap its indices so that they are 1 apart."
        )
    across = max(all_banks // element, 1)
    if site.stride is not None and step <= 1 and width < across and row:
        # Each row of lanes should begin in the bank where the last one ended.
        padded = row + (max(step * width, 1) - row) % across
        if padded > row:
            return (
                f"A subgroup spans several rows of {name}, which fall into the same banks: pad "
                f"each row of {row:,} elements to {padded:,}."
            )
    return (
        f"Let neighbouring lanes use neighbouring elements of {name}, or skew its index to "
        f"i + i / {across}."
    )


def _is_wide(site: SiteCounts) -> bool:
    """Whether neighbouring lanes take neighbouring elements, each in several requests."""
    return site.size > WIDEST and site.stride == max(site.element, site.size)


def _split_wide(site: SiteCounts) -> str:
    return (
        f"Each lane takes {site.size:,} bytes of `{site.variable}`, at most {WIDEST} in a request, "
        "with gaps between the lanes: keep each field or column in an array of its own."
    )
