"""The best so far and the time left, on stderr: one live line on a terminal, or else a few."""

import math
import sys
from collections.abc import Callable
from typing import Self

from rich.console import Console
from rich.live import Live
from rich.text import Text

from gpuprobe.escapes import printable

_LINES = 12


class Status:
    def __init__(self, shown: bool, left_s: Callable[[], float]) -> None:
        console = Console(file=sys.stderr, force_jupyter=False)
        self._left_s, self._words = left_s, "starting"
        self._every_s, self._due_s = left_s() / _LINES, math.inf
        self._is_live, self._is_plain = (
            shown and console.is_terminal,
            shown and not console.is_terminal,
        )
        # Seldom redrawn: on a software GPU, drawing competes with what is being timed.
        self._live = Live(
            console=console, refresh_per_second=2, transient=True, get_renderable=self._line
        )

    def __enter__(self) -> Self:
        if self._is_live:
            self._live.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._live.stop()

    def show(self, words: str, at_once: bool = False) -> None:
        self._words = words
        if self._is_plain and (at_once or self._left_s() <= self._due_s):
            self._due_s = self._left_s() - self._every_s
            print(self._line().plain, file=sys.stderr, flush=True)

    def _line(self) -> Text:
        return Text(printable(f"{max(self._left_s(), 0):.0f} s left; {self._words}"))
