"""How to start a back end's process."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Launch:
    """How to start it so that it sees one driver."""

    env: Mapping[str, str] = field(default_factory=dict)
    prefix: tuple[str, ...] = ()
    """The command that starts Python, such as another dynamic loader with its options."""
    python: str = sys.executable
    executes: bool = True
    """False for an offline target, which only compiles."""
    through_tint: bool = False
    """Such a target compiles Tint's SPIR-V in place of naga's."""
