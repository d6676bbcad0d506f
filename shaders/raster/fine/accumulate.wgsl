{# A third slot would cost a small workgroup its occupancy. #}
{% set slots = 3 if tile * tile // chunk > 32 else 2 %}
// The `accumulate` axis. An invocation takes a part of a segment, not a pixel, and walks it through
// the pixels that it crosses, so that the work grows with the length of the edges. Most commands
// have too few segments to fill a workgroup, so several commands' are walked together.

const SLOTS = {{ slots }}u;
const MOST_PARTS = 16u;

{% include "raster/fine/deltas.wgsl" %}

// A segment that ends on the tile's left edge also winds all that lies below that end.
fn add_left_edge(slot: u32, segment: vec4f, part: u32, parts: u32) {
    let y = clamp(-min(segment.x, segment.y) - 1.0, 0.0, f32(TILE));
    let direction = select(-1, 1, segment.y < 0.0);
    for (var row = u32(y) + part; row < TILE; row += parts) {
        let below = min(i32(row + 1u) * WHOLE - i32(y * f32(WHOLE)), WHOLE);
        atomicAdd(&deltas[delta_at(slot, 0u, row)], direction * below);
    }
}

// Walks one of `parts` equal shares of a segment's height, from the top down.
fn add_part(slot: u32, segment: vec4f, part: u32, parts: u32) {
    if min(segment.x, segment.y) < 0.0 {
        add_left_edge(slot, segment, part, parts);
    }
    let ys = abs(segment.xy) - 1.0;
    let ends = clamp(ys, vec2f(), vec2f(f32(TILE)));
    let scale = f32(select(-WHOLE, WHOLE, ends.x < ends.y));
    let top = min(ends.x, ends.y);
    let share = abs(ends.y - ends.x) / f32(parts);
    var y = fma(f32(part), share, top);
    let bottom = select(fma(f32(part + 1u), share, top), max(ends.x, ends.y), part + 1u == parts);

    let slope = segment.z;
    var x = fma(slope, y - ys.x, segment.w);
    let start = clamp(floor(x), 0.0, f32(TILE - 1u));
    x -= start;  // From here on it counts from the pixel's left side.
    var column = i32(start);
    let step = select(1, -1, slope < 0.0);
    let last_column = select(i32(TILE) - 1, 0, slope < 0.0);
    let per_column = 1.0 / max(abs(slope), 1e-9);
    var leaves_column = fma(select(1.0 - x, x, slope < 0.0), per_column, y);
    var leaves_row = floor(y) + 1.0;
    var at = i32(delta_at(slot, u32(column), u32(y)));
    // Heights are differences of rounded levels, so that a closed path's add up to exactly nothing.
    var level = i32(y * scale);
    while y < bottom {
        let limit = min(leaves_row, bottom);
        let sideways = leaves_column < limit && column != last_column;
        let next_y = select(limit, max(leaves_column, y), sideways);
        let next_level = i32(next_y * scale);
        let run = slope * (next_y - y);
        let left = i32((next_y - y) * scale * saturate(fma(0.5, run, x)));
        atomicAdd(&deltas[at], next_level - level - left);
        if column < i32(TILE) - 1 {
            atomicAdd(&deltas[at + i32(COLUMN)], left);
        }
        level = next_level;
        y = next_y;
        x += run;
        if sideways {
            x -= f32(step);
            column += step;
            leaves_column += per_column;
            at += step * i32(COLUMN);
        } else {
            leaves_row += 1.0;
            at += 1;
        }
    }
}

// Exact for a dividend as small as a workgroup, and far cheaper than dividing integers.
fn quotient(dividend: u32, divisor: u32) -> u32 {
    return u32((f32(dividend) + 0.5) / f32(divisor));
}

// Fills the first slot from the segments between `first` and `end`, and the others from those of
// the next commands that have any. The segments of them all are numbered through.
fn fill_slots(first: u32, end: u32) {
    workgroupBarrier();
    clear_deltas(0u);
    var at = end;
    var total = end - first;
    {% for slot in range(1, slots) %}
    let before_{{ slot }} = total;
    while total == before_{{ slot }} && at < entries_end {
        total += min(entry(at).y, entries_end - at - 1u);
        at++;
    }
    let offset_{{ slot }} = at - before_{{ slot }};
    at = offset_{{ slot }} + total;
    if total > before_{{ slot }} {
        clear_deltas({{ slot }}u);
    }
    {% endfor %}
    workgroupBarrier();
    // With more than two parts, one trip takes all the segments.
    let parts = clamp(quotient(WORKGROUP, total), 2u, MOST_PARTS);
    let own = quotient(lane, parts);
    for (var n = own; n < total; n += WORKGROUP / 2u) {
        var source = vec2u(0u, first);
        {% for slot in range(1, slots) %}
        source = select(source, vec2u({{ slot }}u, offset_{{ slot }}), n >= before_{{ slot }});
        {% endfor %}
        add_part(source.x, bitcast<vec4f>(tiles[source.y + n]), lane - own * parts, parts);
    }
    workgroupBarrier();
}

fn integrate(first: u32, end: u32, backdrop: f32, slot: ptr<function, u32>) {
    if *slot == 0u {
        fill_slots(first, end);
    }
    sum_rows(*slot, backdrop);
    *slot = select(*slot + 1u, 0u, *slot + 1u == SLOTS);
}
