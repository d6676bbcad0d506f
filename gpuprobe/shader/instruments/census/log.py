"""The words of the census's log."""

from gpuprobe.model.plan import Program
from gpuprobe.shader.instruments.logs import with_log

CENSUS = "gpuprobe_census"
LIVE, PEAK, CUT, TRIPS = range(4)
START = (0, 0, 0, 2)


def with_census_log(program: Program) -> Program:
    return with_log(program, CENSUS, START)
