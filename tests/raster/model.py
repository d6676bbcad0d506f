"""An independent model of the renderer, in float64: slow, plain, and sharing only the Scene.

Coverage comes from true winding numbers on `ROWS` scan lines in each pixel, exact along each line.
A stroke is the union of the areas that its pen sweeps, and of its joins and caps. In a scene with
folded strokes, what the pen sweeps backwards counts negatively. Points are complex numbers. Colours
are premultiplied, and blended by the W3C's compositing formulas.
"""

import math

import numpy as np

from gpuprobe.workloads.raster.geometry import Verb
from gpuprobe.workloads.raster.scene import BeginLayer, Color, Draw, LinearGradient

ROWS = 32
TOLERANCE = 0.01  # pixels between a curve and its chords


def draw(scene, width, height, background=(1, 1, 1, 1)):
    """The scene fitted to the canvas from its top left, as (height, width, RGBA) from 0 to 255.

    The result and `background` (from 0 to 1) have straight alpha.
    """
    scale = min(width / scene.width, height / scene.height)
    canvas = np.tile(_premultiply(np.array(background, float)), (height, width, 1))
    shown = canvas[
        : math.ceil(scene.height * scale - 1e-6), : math.ceil(scene.width * scale - 1e-6)
    ]
    stack, layers = [shown], []
    for item in scene.items:
        if isinstance(item, Draw):
            _draw(stack[-1], item, _matrix(item.transform) * scale, scene.folded_strokes)
        elif isinstance(item, BeginLayer):
            layers.append(item)
            stack.append(np.zeros_like(shown))
        else:
            layer, source = layers.pop(), stack.pop()
            if layer.clip is not None:
                matrix = _matrix(layer.transform) * scale
                box, area = _coverage(_fill(layer.clip, matrix), layer.rule, shown.shape)
                clipped = np.zeros_like(source)
                clipped[box] = source[box] * area
                source = clipped
            stack[-1][:] = _composite(stack[-1], source * layer.opacity, layer.blend)
    return np.dstack([_straight(canvas), canvas[..., 3]]) * 255


def errors(picture, reference):
    """Each pixel's error: that of its worst colour channel."""
    return np.abs(np.asarray(picture, float)[..., :3] - reference[..., :3]).max(axis=-1)


def _draw(target, item, matrix, folded):
    path, stroke = item.path, item.stroke
    polygons = _stroke(path, stroke, matrix, folded) if stroke else _fill(path, matrix)
    box, area = _coverage(polygons, item.rule, target.shape)
    if area.any():
        y, x = np.mgrid[box] + 0.5
        source = _paint(item.paint, matrix, x + 1j * y) * area
        target[box] = source + target[box] * (1 - source[..., 3:])


# Geometry


def _matrix(transform):
    return np.array(transform, float).reshape(3, 2).T


def _apply(matrix, z):
    x, y, origin = matrix[0] + 1j * matrix[1]
    return x * z.real + y * z.imag + origin


def _subpaths(path):
    """Each subpath's curves, as arrays of control points, and whether it is closed."""
    points = iter(path.points[:, 0] + 1j * path.points[:, 1])
    subpaths = []
    for verb in path.verbs:
        if verb == Verb.MOVE:
            start = here = next(points)
            subpaths.append([[], False])
            continue
        rest = [start] if verb == Verb.CLOSE else [next(points) for _ in range(verb)]
        subpaths[-1][0].append(np.array([here, *rest]))
        subpaths[-1][1] = bool(verb == Verb.CLOSE)
        here = rest[-1]
    return [(curves, closed) for curves, closed in subpaths if curves]


def _at(curve, t):
    n = len(curve) - 1
    return sum(math.comb(n, i) * t**i * (1 - t) ** (n - i) * p for i, p in enumerate(curve))


def _steps(curve, scale):
    bend = np.abs(np.diff(curve, 2)).max(initial=0) * scale
    return np.linspace(0, 1, 2 + min(int(math.sqrt(bend / TOLERANCE)), 20_000))


def _fill(path, matrix):
    """Polygons, in batches of shape (count, corners)."""
    polygons = []
    for curves, _ in _subpaths(path):
        curves = [_apply(matrix, curve) for curve in curves]
        polygons.append(np.concatenate([_at(curve, _steps(curve, 1)) for curve in curves])[None])
    return polygons


def _stroke(path, stroke, matrix, folded):
    scale, radius = np.linalg.norm(matrix[:, :2], 2), stroke.width / 2
    step = min(math.sqrt(8 * TOLERANCE / max(radius * scale, 1e-9)), 0.5)  # radians for each chord
    polygons, wound = [], []
    for curves, closed in _subpaths(path):
        spines = [_spine(curve, scale, step) for curve in curves if (curve != curve[0]).any()]
        if not spines:  # A dot: two caps, back to back.
            spines, closed = [(curves[0][:1], np.array([1 + 0j]))], False
        for points, tangents in spines:
            if folded:
                left, right = points + 1j * radius * tangents, points - 1j * radius * tangents
                wound.append(_apply(matrix, np.append(right, left[::-1])[None]))
            else:
                polygons += _sweep(points, tangents * radius)
        for before, after in zip(spines, spines[1:] + spines[:closed], strict=False):
            corner = _join(before[1][-1], after[1][0], stroke, step)
            polygons.append(after[0][0] + radius * corner[None])
        if not closed and stroke.cap != "butt":
            cap = _arc(-1j, math.pi, step) if stroke.cap == "round" else [-1j, 1 - 1j, 1 + 1j, 1j]
            polygons.append(spines[0][0][0] - radius * spines[0][1][0] * np.array([cap]))
            polygons.append(spines[-1][0][-1] + radius * spines[-1][1][-1] * np.array([cap]))
    # All wound one way, so that the nonzero rule gives their union.
    for batch in polygons:
        local = batch - batch[:, :1]
        area = (local.conj() * np.roll(local, -1, axis=1)).imag.sum(axis=1, keepdims=True)
        wound.append(_apply(matrix, np.where(area < 0, batch[:, ::-1], batch)))
    return wound


def _spine(curve, scale, step):
    """Points along a curve with their unit tangents, which turn by `step` at most."""
    t = _steps(curve, scale)
    for _ in range(16):
        # Just inside the ends, where a repeated control point leaves no derivative.
        angles = np.unwrap(np.angle(_at(np.diff(curve), t.clip(1e-7, 1 - 1e-7))))
        sharp = np.flatnonzero(np.abs(np.diff(angles)) > step)
        if not len(sharp):
            return _at(curve, t), np.exp(1j * angles)
        coarse, t = t, np.insert(t, sharp + 1, (t[sharp] + t[sharp + 1]) / 2)
    # A cusp: the pen turns on the spot.
    turned = np.concatenate([[0], np.ceil(np.abs(np.diff(angles)) / step).clip(1).cumsum()])
    every = np.arange(turned[-1] + 1)
    t, angles = np.interp(every, turned, coarse), np.interp(every, turned, angles)
    return _at(curve, t), np.exp(1j * angles)


def _sweep(points, reaches):
    """The triangles that a pen's width passes over between neighbouring points."""
    left, right = points + 1j * reaches, points - 1j * reaches
    a, b, c, d = left[:-1], right[:-1], left[1:], right[1:]
    # Where two positions of the pen cross, it pivots there and sweeps a bow tie.
    with np.errstate(all="ignore"):
        share = ((c - a).conj() * (d - c)).imag / ((b - a).conj() * (d - c)).imag
        crossed, pivot = (share > 0) & (share < 1), a + share * (b - a)
    return [
        np.column_stack([a, c, np.where(crossed, pivot, d)]),
        np.column_stack([b, d, np.where(crossed, pivot, a)]),
    ]


def _arc(start, angle, step):
    return start * np.exp(1j * np.linspace(0, angle, 2 + int(abs(angle) / step)))


def _join(before, after, stroke, step):
    """The wedge on the outer side of a corner at 0, for a pen of radius 1."""
    turn = np.angle(after / before)
    outward = -1j if turn > 0 else 1j
    if stroke.join == "round":
        return np.append(0, _arc(before * outward, turn, step))
    tip = []
    if stroke.join != "bevel" and math.cos(turn / 2) * stroke.miter_limit >= 1:
        tip = [before * outward * np.exp(0.5j * turn) / math.cos(turn / 2)]
    elif stroke.join == "miter-clip":
        along = (stroke.miter_limit - math.cos(turn / 2)) / math.sin(abs(turn) / 2)
        tip = [before * (outward + along), after * (outward - along)]
    return np.array([0, before * outward, *tip, after * outward])


def _coverage(polygons, rule, shape):
    """The box of pixels that the polygons touch, and the share of each that they cover."""
    nothing = np.s_[0:0, 0:0], np.zeros((0, 0, 1))
    if not polygons:
        return nothing
    p = np.concatenate([batch.ravel() for batch in polygons])
    q = np.concatenate([np.roll(batch, -1, axis=1).ravel() for batch in polygons])
    first, last = (
        np.ceil(z.imag * ROWS - 0.5).clip(0, shape[0] * ROWS).astype(int) for z in (p, q)
    )
    counts = np.abs(last - first)
    edge = np.repeat(np.arange(len(p)), counts)
    if not len(edge):
        return nothing
    line = np.arange(len(edge)) + (np.minimum(first, last) - counts.cumsum() + counts)[edge]
    p, q = p[edge], q[edge]
    x = p.real + ((line + 0.5) / ROWS - p.imag) / (q - p).imag * (q - p).real
    x = x.clip(0, shape[1])
    order = np.argsort(line * (shape[1] + 1.0) + x)
    x, row = x[order], line[order] // ROWS
    # Every line's crossings sum to zero, so one running sum serves them all.
    winding = np.sign(last - first)[edge][order].cumsum()
    inside = winding % 2 if rule == "evenodd" else (winding != 0).astype(int)
    change, column = np.diff(inside, prepend=0) / ROWS, x.astype(int)
    top, left = row.min(), column.min()
    steps = np.zeros((row.max() + 1 - top, column.max() + 2 - left))
    np.add.at(steps, (row - top, column - left), change * (column + 1 - x))
    np.add.at(steps, (row - top, column + 1 - left), change * (x - column))
    area = steps.cumsum(axis=1)[:, : shape[1] - left].clip(0, 1)
    return np.s_[top : top + area.shape[0], left : left + area.shape[1]], area[..., None]


# Colour


def _premultiply(rgba):
    return np.concatenate([rgba[..., :3] * rgba[..., 3:], rgba[..., 3:]], axis=-1)


def _straight(rgba):
    return (rgba[..., :3] / np.maximum(rgba[..., 3:], 1e-12)).clip(0, 1)


def _paint(paint, matrix, pixels):
    if isinstance(paint, Color):
        return _premultiply(np.array(paint, float))
    for forward in (matrix, _matrix(paint.transform)):
        pixels = _apply(np.linalg.inv(np.vstack([forward, [0, 0, 1]])), pixels)
    with np.errstate(all="ignore"):
        if isinstance(paint, LinearGradient):
            start, end = complex(*paint.start), complex(*paint.end)
            t = ((pixels - start) / (end - start)).real
        else:
            t = _radial(paint, pixels)
        painted, t = np.isfinite(t), np.nan_to_num(t, posinf=0, neginf=0)
    t = {"pad": t, "repeat": t % 1, "reflect": 1 - np.abs(t % 2 - 1)}[paint.spread]
    offsets, colors = zip(*paint.stops, strict=True)
    rgba = np.stack([np.interp(t, offsets, channel) for channel in np.transpose(colors)], axis=-1)
    return _premultiply(rgba) * painted[..., None]


def _radial(paint, pixels):
    """The greatest t with |pixel - centre(t)| = radius(t) >= 0, or else minus infinity."""
    focus, r0 = complex(*paint.focus), paint.focus_radius
    shift, growth, p = complex(*paint.center) - focus, paint.radius - r0, pixels - focus
    a = abs(shift) ** 2 - growth**2
    b = (p * shift.conjugate()).real + r0 * growth
    c = np.abs(p) ** 2 - r0**2
    q = b + np.copysign(np.sqrt(b * b - a * c), b)
    roots = np.array([q / a, c / q])
    return np.where(np.isfinite(roots) & (r0 + roots * growth >= 0), roots, -np.inf).max(axis=0)


def _composite(below, source, mode):
    alpha, backdrop_alpha = source[..., 3:], below[..., 3:]
    if mode == "erase":
        return below * (1 - alpha)
    result = source + below * (1 - alpha)
    if mode != "normal":
        b, s = _straight(below), _straight(source)
        result[..., :3] += alpha * backdrop_alpha * (BLENDS[mode](b, s) - s)
    return result


def _hard_light(b, s):
    return np.where(s <= 0.5, 2 * b * s, 1 - 2 * (1 - b) * (1 - s))


def _soft_light(b, s):
    d = np.where(b <= 0.25, ((16 * b - 12) * b + 4) * b, np.sqrt(b))
    return b + (2 * s - 1) * np.where(s <= 0.5, b * (1 - b), d - b)


def _dodge(b, s):
    return np.where(b < 1e-9, 0, np.minimum(1, b / np.maximum(1 - s, 1e-12)))


def _luminosity(c):
    return (c @ [0.3, 0.59, 0.11])[..., None]


def _with_luminosity(c, of):
    light = _luminosity(of)
    chroma = c - _luminosity(c)
    under = light / np.maximum(-chroma.min(axis=-1, keepdims=True), 1e-12)
    over = (1 - light) / np.maximum(chroma.max(axis=-1, keepdims=True), 1e-12)
    return light + chroma * np.minimum(1, np.minimum(under, over))


def _with_saturation(c, of):
    spread = np.ptp(c, axis=-1, keepdims=True)
    unit = (c - c.min(axis=-1, keepdims=True)) / np.where(spread > 1e-9, spread, np.inf)
    return unit * np.ptp(of, axis=-1, keepdims=True)


BLENDS = {
    "multiply": np.multiply,
    "screen": lambda b, s: b + s - b * s,
    "overlay": lambda b, s: _hard_light(s, b),
    "darken": np.minimum,
    "lighten": np.maximum,
    "color-dodge": _dodge,
    "color-burn": lambda b, s: 1 - _dodge(1 - b, 1 - s),
    "hard-light": _hard_light,
    "soft-light": _soft_light,
    "difference": lambda b, s: np.abs(b - s),
    "exclusion": lambda b, s: b + s - 2 * b * s,
    "hue": lambda b, s: _with_luminosity(_with_saturation(s, b), b),
    "saturation": lambda b, s: _with_luminosity(_with_saturation(b, s), b),
    "color": lambda b, s: _with_luminosity(s, b),
    "luminosity": _with_luminosity,
}
