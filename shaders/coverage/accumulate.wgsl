// Winding from slivers, for the renderer's fine stage. An invocation takes a sliver, not a pixel.

const SLOTS = 1u;

{% include "coverage/sliver.wgsl" %}
{% include "raster/fine/deltas.wgsl" %}

fn add_delta(column: u32, row: u32, delta: i32) {
    atomicAdd(&deltas[delta_at(0u, column, row)], delta);
}

fn add_sliver(s: Sliver) {
    const PER_SUBPIXEL = WHOLE / SUBPIXELS;
    if s.flags == EDGE {
        add_delta(0u, s.pixel.y, s.height * s.x * PER_SUBPIXEL);
        for (var row = s.pixel.y + 1u; row < TILE; row++) {
            add_delta(0u, row, s.height * WHOLE);
        }
    } else if s.height != 0 {
        let left = s.height * s.x * PER_SUBPIXEL / SUBPIXELS;
        add_delta(s.pixel.x, s.pixel.y, s.height * PER_SUBPIXEL - left);
        if s.pixel.x + 1u < TILE {
            add_delta(s.pixel.x + 1u, s.pixel.y, left);
        }
    }
}

fn integrate(first: u32, end: u32, backdrop: f32, slot: ptr<function, u32>) {
    workgroupBarrier();
    clear_deltas(0u);
    workgroupBarrier();
    for (var at = 4u * first + lane; at < 4u * end; at += WORKGROUP) {
        add_sliver(unpack_sliver(tiles[at / 4u][at % 4u]));
    }
    workgroupBarrier();
    sum_rows(0u, backdrop);
}
