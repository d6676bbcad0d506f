{% from "raster/fine/unroll.wgsl" import each with context %}
// Exact area coverage. Within a row of pixels a segment spans `height` and, evenly, the x from
// `left` to `left + width`. The area between it and a vertical line to its right has a closed form
// without branches; a pixel's coverage is the difference of that area at its two sides. So the
// segments are summed at the CHUNK + 1 sides, and the differences are taken once.
var<private> sides: array<f32, CHUNK + 1u>;

// Returns the winding that the segment gives the whole row, by crossing the tile's left edge above.
fn add_segment(segment: vec4f) -> f32 {
    let origin = vec2f(first_pixel());
    let above = origin.y + 2.0 - abs(segment.xy);
    let below = saturate(above);  // the part of the row that is below each end
    let height = below.x - below.y;
    let enters = fma(segment.z, above.x - below.x, segment.w - origin.x);
    let run = segment.z * height;
    let left = enters + min(run, 0.0);
    let width = max(abs(run), 1e-4);
    let per_width = 1.0 / width;
    let passed_at_0 = -left * per_width;
    let area_at_0 = -left * height;
    let slant = -0.5 * width * height;
    {% call(i) each(chunk + 1) %}
    {
        let passed = saturate(fma(f32({{ i }}), per_width, passed_at_0));
        let swept = fma(slant, passed, fma(f32({{ i }}), height, area_at_0));
        sides[{{ i }}] = fma(passed, swept, sides[{{ i }}]);
    }
    {% endcall %}
    return select(0.0, below.y, segment.y < 0.0) - select(0.0, below.x, segment.x < 0.0);
}

// Leaves each pixel's winding in `area`.
fn integrate(first: u32, end: u32, backdrop: f32, slot: ptr<function, u32>) {
    var winding = backdrop;
    {% call(i) each(chunk + 1) %}
    sides[{{ i }}] = 0.0;
    {% endcall %}
    for (var at = first; at < end; at++) {
        winding += add_segment(bitcast<vec4f>(entry(at)));
    }
    {% call(i) each(chunk) %}
    area[{{ i }}] = sides[{{ i }} + 1u] - sides[{{ i }}] + winding;
    {% endcall %}
}
