"""Kernels, and an application that records them with outputs that NumPy worked out."""

from itertools import count

import numpy as np

from gpuprobe.measure.progress import Steps
from gpuprobe.recording import recorded as r
from gpuprobe.strategies.replay.run import replay
from gpuprobe.strategies.replay.writing import Writer

RNG = np.random.default_rng(16)
X = RNG.random(1000, "f4") + 1
SCALED = np.maximum(X * 2 - 3, 0)
IO = """
@group(0) @binding(0) var<storage> x: array<f32>;
@group(0) @binding(1) var<storage, read_write> y: array<f32>;
"""
EACH = "@compute @workgroup_size(64) fn main(@builtin(global_invocation_id) id: vec3u)"
SCALE = f"""{IO}
@id(7) override gain: f32 = 1;
override on = false;
{EACH} {{
    if id.x < arrayLength(&x) && on {{ y[id.x] = max(x[id.x] * gain - 3, 0); }}
}}"""
WAVES = SCALE.replace("max(x[id.x] * gain - 3, 0)", "sin(x[id.x])")
ROWS = f"""{IO}
override width = 50u;
var<workgroup> parts: array<f32, width>;
@compute @workgroup_size(width)
fn main(@builtin(workgroup_id) row: vec3u, @builtin(local_invocation_index) lane: u32) {{
    var sum = 0.0;
    for (var i = lane; i < 100; i += width) {{ sum += x[row.x * 100 + i]; }}
    parts[lane] = sum;
    workgroupBarrier();
    if lane == 0 {{
        var total = 0.0;
        for (var i = 0u; i < width; i++) {{ total += parts[i]; }}
        y[row.x] = total;
    }}
}}"""
APPEND = f"""
struct Kept {{ count: atomic<u32>, items: array<u32> }}
@group(0) @binding(0) var<storage> x: array<f32>;
@group(0) @binding(1) var<storage, read_write> kept: Kept;
{EACH} {{
    if id.x < 1000 && x[id.x] > 1.5 {{
        let slot = atomicAdd(&kept.count, 1u);
        kept.items[slot] = id.x;
    }}
}}"""
TICKETS = f"""
@group(0) @binding(0) var<storage, read_write> next: atomic<u32>;
@group(0) @binding(1) var<storage, read_write> y: array<u32>;
{EACH} {{ STATEMENT; }}"""
SCATTER = f"""
struct Words {{ value: array<u32> }}
@group(0) @binding(0) var<storage, read_write> next: array<atomic<u32>>;
@group(0) @binding(1) var<storage, read_write> y: Words;
{EACH} {{
    let bin = id.x % 4;
    let slot = PLACE + atomicAdd(&next[bin], 1u);
    y.value[slot] = id.x;
}}"""
PARTICLES = f"""
struct Particle {{ at: vec3f, age: u32, speed: vec2f }}
struct Step {{ dt: f32 }}
@group(0) @binding(0) var<uniform> step: Step;
@group(0) @binding(1) var<storage, read_write> all: array<Particle>;
{EACH} {{
    if id.x >= arrayLength(&all) {{ return; }}
    all[id.x].at.x += step.dt * all[id.x].speed.x;
    all[id.x].age++;
}}"""
TEXTURES = """
@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var near: sampler;
@group(0) @binding(2) var shifted: texture_storage_2d<rgba8unorm, write>;
@compute @workgroup_size(4, 4) fn main(@builtin(global_invocation_id) id: vec3u) {
    let at = (vec2f(id.xy) + vec2f(2.5, 3.5)) / 8;
    if id.y < 6 { textureStore(shifted, id.xy, textureSampleLevel(picture, near, at, 0)); }
}"""
SHARED = f"""
@group(0) @binding(0) var<storage> a: array<f32>;
@group(0) @binding(1) var<storage, read_write> y: array<f32>;
@group(0) @binding(2) var<storage> b: array<f32>;
{EACH} {{ y[id.x] = a[id.x] - b[id.x]; }}"""
LOOP = f"""{IO}
{EACH} {{
    var v = 0.0;
    for (var i = 0; i < 2000; i++) {{ v = min(v + x[(id.x + u32(i)) % 1000], 5); }}
    y[id.x] = v;
}}"""


class Application:
    def __init__(self, folder):
        self.folder, self.kernels, self.dispatches = folder / "kernels", [], []
        (self.folder / "data").mkdir(parents=True)
        self.contents, self._numbers = r.Contents(folder, 1 << 30), count(1)

    def put(self, array):
        return None if array is None else self.contents.put(np.asarray(array).tobytes())

    def buffer(self, index, before, after=None, buffer=None, offset=0):
        number = next(self._numbers) if buffer is None else buffer
        return r.BoundBuffer(
            0, index, number, offset, before.nbytes, *map(self.put, (before, after))
        )

    def texture(self, index, before, after=None):
        shape = "rgba8unorm", "2d", 8, 8, 1, 1
        return r.BoundTexture(0, index, *shape, *map(self.put, (before, after)))

    def run(self, label, code, grid, *bindings, overrides=None, **more):
        if (kernel := r.Kernel(code, None, overrides or {}, label)) not in self.kernels:
            self.kernels.append(kernel)
        grid = (*grid, 1, 1)[:3]
        self.dispatches.append(r.Dispatch(self.kernels.index(kernel), grid, bindings, **more))

    def scale(self, label, before, after, code=SCALE, **more):
        bound = self.buffer(0, X), self.buffer(1, before, after)
        self.run(label, code, [16], *bound, overrides={"7": 2, "on": 1}, **more)

    def replayed(self, pool, adapter=None, in_browser=False):
        adapter = adapter or pool.device.adapter
        recording = r.Recording(
            self.kernels, self.dispatches, self.contents, in_browser, "", adapter, ""
        )
        return {k.name: k for k in replay(recording, pool, Writer(self.folder, {}), Steps())}
