"""Progress on stderr: a bar on a terminal, and a line for each step elsewhere."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from gpuprobe.backends.status import announce

Advance = Callable[[float], None]


def so_many(variants: int) -> str:
    return "1 variant" if variants == 1 else f"{variants:,} variants"


class Steps:
    def __init__(self, shown: bool = False) -> None:
        self.shown = shown
        self._drawing = threading.Lock()

    def say(self, words: str) -> None:
        if self.shown:
            # In one write, or the lines of two devices would run together.
            print(f"{words}\n", end="", file=sys.stderr, flush=True)

    @contextmanager
    def step(self, words: str, total: float) -> Iterator[Advance]:
        done = 0.0

        def advance(amount: float) -> None:
            nonlocal done
            done += amount
            announce(words, done / total if total else 0)
            draw(amount)

        with self._bar(words, total) as draw:
            advance(0)
            yield advance

    @contextmanager
    def _bar(self, words: str, total: float) -> Iterator[Advance]:
        # Only one bar can be drawn at a time, and several devices may be at work.
        if not (self.shown and sys.stderr.isatty() and self._drawing.acquire(blocking=False)):
            self.say(words)
            yield lambda amount: None
            return
        from rich.console import Console
        from rich.progress import (
            BarColumn,
            Progress,
            TaskProgressColumn,
            TextColumn,
            TimeElapsedColumn,
        )

        console = Console(file=sys.stderr, force_jupyter=False)
        label = TextColumn("{task.description}", markup=False)
        columns = label, BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
        # Seldom redrawn: on a software GPU, drawing competes with what is being timed.
        with ExitStack() as stack:
            stack.callback(self._drawing.release)
            bar = stack.enter_context(Progress(*columns, console=console, refresh_per_second=2))
            task = bar.add_task(words, total=total)
            yield lambda amount: bar.advance(task, amount)
            bar.update(task, completed=total)
