{% from "raster/fine/unroll.wgsl" import each with context %}
// Winding by accumulation. An edge adds the area to its right to the pixel that it crosses, and the
// rest of its height to the next. The sum along a row is then each pixel's winding. Integers make
// the order of no account. Each of the SLOTS holds one command's tile of such deltas.

const CHUNKS = TILE / CHUNK;
// A winding of 1, leaving 32 bits room for windings of ±32,767.
const WHOLE = 65536;
// Stored by columns, and padded so that a subgroup's invocations read from different banks.
const COLUMN = TILE + 2u;

var<workgroup> deltas: array<atomic<i32>, SLOTS * TILE * COLUMN>;

fn delta_at(slot: u32, column: u32, row: u32) -> u32 {
    return (slot * TILE + column) * COLUMN + row;
}

fn own_delta(slot: u32) -> u32 {
    return delta_at(slot, lane % CHUNKS * CHUNK, lane / CHUNKS);
}

// A barrier must come between `sum_rows` and this, which overwrites what the neighbours read there.
fn clear_deltas(slot: u32) {
    {% call(i) each(chunk) %}
    atomicStore(&deltas[own_delta(slot) + {{ i }} * COLUMN], 0);
    {% endcall %}
}

// Leaves each pixel's winding in `area`.
fn sum_rows(slot: u32, backdrop: f32) {
    var sums: array<i32, CHUNK>;
    var sum = 0;
    {% call(i) each(chunk) %}
    sum += atomicLoad(&deltas[own_delta(slot) + {{ i }} * COLUMN]);
    sums[{{ i }}] = sum;
    {% endcall %}
    var entering = 0;
    {% if chunk < tile %}
    atomicStore(&deltas[own_delta(slot)], sum);
    workgroupBarrier();
    {% for back in range(1, tile // chunk) %}
    if lane % CHUNKS >= {{ back }}u {
        entering += atomicLoad(&deltas[own_delta(slot) - {{ back }}u * CHUNK * COLUMN]);
    }
    {% endfor %}
    {% endif %}
    let base = fma(f32(entering), 1.0 / f32(WHOLE), backdrop);
    {% call(i) each(chunk) %}
    area[{{ i }}] = fma(f32(sums[{{ i }}]), 1.0 / f32(WHOLE), base);
    {% endcall %}
}
