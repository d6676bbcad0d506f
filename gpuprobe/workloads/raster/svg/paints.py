"""Colours and gradients, from usvg's output."""

import math
from dataclasses import replace
from xml.etree.ElementTree import Element

from gpuprobe.workloads.raster.geometry import IDENTITY, Transform
from gpuprobe.workloads.raster.scene import Color, LinearGradient, Paint, RadialGradient
from gpuprobe.workloads.raster.svg.document import Document, unsupported
from gpuprobe.workloads.raster.svg.values import length
from gpuprobe.workloads.raster.svg.viewports import viewport


def read_color(text: str, opacity: float) -> Color:
    red, green, blue, alpha, *_ = bytes.fromhex(text[1:] + "ff")
    return Color(red / 255, green / 255, blue / 255, alpha / 255 * opacity)


def read_transform(text: str | None) -> Transform:
    transform = Transform(*map(float, text[len("matrix(") : -1].split())) if text else IDENTITY
    if 0 < max(map(abs, transform[:4])) < 1e-6:  # usvg writes only eight decimals.
        raise unsupported("a scale below 1e-6")
    return transform


def read_gradient(element: Element, document: Document) -> Paint:
    stops = [
        (
            float(stop.attrib["offset"]),
            read_color(stop.attrib["stop-color"], float(stop.get("stop-opacity", 1))),
        )
        for stop in element
    ]
    source = document.linked.get(element.attrib["id"])
    if len({color[:3] for _, color in stops}) > 1 and is_linear_light(document, source):
        raise unsupported("a gradient with color-interpolation: linearRGB")

    def point(x: str, y: str) -> tuple[float, float]:
        return float(element.attrib[x]), float(element.attrib[y])

    gradient: LinearGradient | RadialGradient
    if element.tag == "linearGradient":
        gradient = LinearGradient(stops, point("x1", "y1"), point("x2", "y2"))
        if gradient.start == gradient.end:
            return stops[-1][1]
    else:
        radius, inner = float(element.attrib["r"]), _focus_radius(element, document)
        if inner == radius:  # Equal circles paint nothing; browsers draw the limit, a hard edge.
            inner *= 0.9999
        gradient = RadialGradient(stops, point("cx", "cy"), radius, point("fx", "fy"), inner)
    transform = read_transform(element.get("gradientTransform"))
    return replace(gradient, transform=transform, spread=element.get("spreadMethod", "pad"))  # type: ignore[arg-type]


def is_linear_light(document: Document, source: Element | None) -> bool:
    return source is not None and document.inherited(source, "color-interpolation") == "linearrgb"


def _focus_radius(element: Element, document: Document) -> float:
    """From the file itself, since usvg does not know `fr`."""
    source, seen = document.linked.get(element.attrib["id"]), set()
    while source is not None and source not in seen:
        if text := source.get("fr"):
            try:
                diagonal = math.hypot(*viewport(document, source)) / math.sqrt(2)
                return max(length(text, diagonal if "gradientUnits" in element.attrib else 1), 0)
            except ValueError:
                raise unsupported(f"fr: {text}") from None
        seen.add(source)
        source = document.target(source.get("href"))
    return 0


def faded(paint: Paint, opacity: float) -> Paint:
    if isinstance(paint, Color):
        return paint._replace(alpha=paint.alpha * opacity)
    return replace(paint, stops=[(t, c._replace(alpha=c.alpha * opacity)) for t, c in paint.stops])


def moved(paint: Paint, transform: Transform) -> Paint:
    if isinstance(paint, Color):
        return paint
    return replace(paint, transform=transform @ paint.transform)


def colors(paint: Paint) -> list[Color]:
    return [paint] if isinstance(paint, Color) else [color for _, color in paint.stops]


def as_alpha(paint: Paint) -> Paint:
    """White, with the alpha that a luminance mask takes from this paint."""

    def convert(c: Color) -> Color:
        return Color(1, 1, 1, min(c.alpha * (0.2125 * c[0] + 0.7154 * c[1] + 0.0721 * c[2]), 1))

    if isinstance(paint, Color):
        return convert(paint)
    # Luminance times alpha is not linear between two stops, so more are put between them.
    stops = [paint.stops[0]]
    for (t0, c0), (t1, c1) in zip(paint.stops, paint.stops[1:], strict=False):
        for share in (step / 16 for step in range(1, 16)):
            mixed = Color(*(a + (b - a) * share for a, b in zip(c0, c1, strict=True)))
            stops.append((t0 + (t1 - t0) * share, mixed))
        stops.append((t1, c1))
    return replace(paint, stops=[(t, convert(color)) for t, color in stops])
