"""Picture error against resvg, for SVG files and for folders of them such as resvg's test suite.

    python benchmarks/quality.py tiger.svg paper.svg boston.svg svg-suite/

resvg draws at 4x. Its picture is put over white and box-filtered down, and a pixel's error is that
of its worst channel, out of 255. By its default settings resvg leaves out text whose font is not
installed, and takes millimetres and points for nothing. Single files, and folders with `--matched`,
are drawn with our fallback fonts and at 96 dpi instead.
"""

import argparse
import io
from pathlib import Path

import numpy as np
import resvg_py
from PIL import Image

from gpuprobe.errors import InputError
from gpuprobe.measure.pool import WorkerPool
from gpuprobe.strategies.single import run_one
from gpuprobe.workloads.builtin import builtin_workload
from gpuprobe.workloads.raster.glyphs import bundled_fonts
from gpuprobe.workloads.raster.svg.usvg import FAMILIES

SCENE_WIDTH, SUITE_WIDTH = 400, 200
FAR_OFF = 64
# A file of a suite passes within these: the mean error, and the percentage of pixels far off.
MEAN_LIMIT, FAR_LIMIT = 1.5, 0.2
# With these, one compiled shader serves every file.
SHARED = {"chunk": 4, "clip": "buffer", "commands": "all"}


def reference(file: Path, width: int, matched: bool) -> np.ndarray:
    """Raises ValueError for a file that resvg does not draw."""
    settings = {f"{generic.replace('-', '_')}_family": name for generic, name in FAMILIES.items()}
    settings |= {"dpi": 96, "font_dirs": [str(bundled_fonts())]}
    png = resvg_py.svg_to_bytes(svg_path=str(file), width=4 * width, **settings if matched else {})
    image = Image.open(io.BytesIO(png))
    # Padded to whole pixels, or the last row would be averaged over fewer samples.
    canvas = Image.new("RGBA", (4 * width, -(-image.height // 4) * 4), "white")
    canvas.alpha_composite(image)
    return np.asarray(canvas, float).reshape(-1, 4, width, 4, 4).mean(axis=(1, 3))


def error(pool: WorkerPool, file: Path, expected: np.ndarray) -> tuple[float, float]:
    """The mean error, and the percentage of pixels that are far off."""
    height, width, _ = expected.shape
    image = run_one(
        builtin_workload("raster"), pool, scene=str(file), size=f"{width}x{height}", **SHARED
    ).outputs()["image"]
    errors = np.abs(image[..., :3] - expected[..., :3]).max(axis=2)
    return errors.mean(), (errors > FAR_OFF).mean() * 100


def report_suite(pool: WorkerPool, folder: Path, matched: bool) -> None:
    passed = drawn = 0
    for file in sorted(folder.rglob("*.svg")):
        try:
            expected = reference(file, SUITE_WIDTH, matched)
        except ValueError:
            continue
        drawn += 1
        try:
            mean, far = error(pool, file, expected)
        except InputError as refusal:
            print(f"refused  {refusal}")
            continue
        if mean <= MEAN_LIMIT and far <= FAR_LIMIT:
            passed += 1
        else:
            print(f"differs  {file}: mean error {mean:.2f}, {far:.2f}% far off")
    print(f"{folder}: {passed} pass of the {drawn} that resvg draws ({passed / max(drawn, 1):.1%})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("paths", nargs="+", type=Path, help="SVG files, or folders of them")
    parser.add_argument("--matched", action="store_true", help="give resvg our fonts and 96 dpi")
    parser.add_argument("--device")
    arguments = parser.parse_args()
    with WorkerPool(arguments.device) as pool:
        print(pool.device.name)
        for path in arguments.paths:
            if path.is_dir():
                report_suite(pool, path, arguments.matched)
            else:
                mean, far = error(pool, path, reference(path, SCENE_WIDTH, matched=True))
                print(f"{path}: mean error {mean:.2f}, {far:.3f}% off by more than {FAR_OFF}")


if __name__ == "__main__":
    main()
