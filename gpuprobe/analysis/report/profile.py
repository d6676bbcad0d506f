"""A profile as part of a page, for the report and for Jupyter."""

from functools import partial

from gpuprobe.analysis.plots.roofline import roofline
from gpuprobe.analysis.profile import source, text
from gpuprobe.analysis.profile.answer import Profile
from gpuprobe.analysis.report.gallery import drawn
from gpuprobe.analysis.report.paths import Shortener
from gpuprobe.analysis.report.templates import rendered


def profile_html(profile: Profile, shorten: Shortener | None = None) -> str:
    shown = source.listings(profile.stages, profile.causes)
    return rendered(
        "profile.html",
        shorten,
        profile=profile,
        text=text,
        listings=shown,
        legend=source.legend(shown),
        roofline=drawn(partial(roofline, profile=profile)),
    )
