// Takes each line through the tiles that it crosses, twice. `count` counts each cell's segments and
// adds up backdrops. `scatter` writes the segments where the coarse stage made room for them.
//
// A line's way is a staircase of tiles from the one that holds its start to the one that holds its
// end. Backdrops and edge marks come from the stairs themselves, never from comparing rounded
// points, so they add up however a line grazes a border or a corner.
{% from "shared/entry.wgsl" import main_for_each_index with context %}

{% include "raster/line_bindings.wgsl" %}
{% if scatter %}
@group(0) @binding(5) var<storage, read_write> tiles: array<vec4u>;
{% endif %}

const TILE = {{ tile }}.0;

{% include "shared/grid.wgsl" %}
{% include "raster/cells.wgsl" %}
{% include "raster/crossings.wgsl" %}

{% if scatter %}
// As the fine stage reads it: the two ends' y + 1, negated for an end on the tile's left edge, then
// the slope and the start's x.
fn segment(start: vec2f, end: vec2f, on_edge: vec2<bool>) -> vec4u {
    let ys = vec2f(start.y, end.y) + 1.0;
    let slope = select(0.0, (end.x - start.x) / (ys.y - ys.x), ys.x != ys.y);
    return bitcast<vec4u>(vec4f(select(ys, -ys, on_edge), slope, start.x));
}

{% endif %}
{% call main_for_each_index() %}
    // A frame whose lines overflowed is thrown away, and may as well be quick.
    if index >= counters[LINES] || counters[LINES] > config.line_capacity {
        return;
    }
    let line = lines[index];
    let grid = grids[line.draw];
    let low = vec2i(grid.low);
    let high = low + vec2i(vec2u(grid.width, grid.height));
    let down = line.start.y <= line.end.y;
    let top = select(line.end, line.start, down) / TILE;
    let bottom = select(line.start, line.end, down) / TILE;
    let top_row = tile_at(top.y, low.y, high.y);
    let bottom_row = tile_at(bottom.y, low.y, high.y);

    let first_row = max(top_row, low.y);
    var enters = top;
    if top_row < first_row {
        enters = vec2f(crossing(top.yx, bottom.yx, f32(first_row)), f32(first_row));
    }
    for (var row = first_row; row <= min(bottom_row, high.y - 1); row++) {
        var leaves = bottom;
        if row < bottom_row {
            leaves = vec2f(crossing(top.yx, bottom.yx, f32(row + 1)), f32(row + 1));
        }
        let row_cells = grid.cells + u32(row - low.y) * grid.width;
        {% if not scatter %}
        if row > top_row {
            wind(grid, row, tile_at(enters.x, low.x, high.x), down);
        }
        {% endif %}
        let rightwards = enters.x <= leaves.x;
        let left = select(leaves, enters, rightwards);
        let right = select(enters, leaves, rightwards);
        let left_column = tile_at(left.x, low.x, high.x);
        let right_column = tile_at(right.x, low.x, high.x);
        for (var column = max(left_column, low.x); column <= min(right_column, high.x - 1); column++) {
            let cursor = atomicAdd(&cells[2u * (row_cells + u32(column - low.x))], 1u);
            {% if scatter %}
            // A cursor that lacks PLACED wraps round to beyond any capacity.
            if cursor - PLACED < config.entry_capacity {
                let corner = vec2f(vec2i(column, row));
                let on_edge = column > left_column;
                let a = select(left, vec2f(corner.x, crossing(left, right, corner.x)), on_edge);
                let next = corner.x + 1.0;
                let b = select(right, vec2f(next, crossing(left, right, next)), column < right_column);
                let forwards = rightwards == down;
                let start = (select(b, a, forwards) - corner) * TILE;
                let end = (select(a, b, forwards) - corner) * TILE;
                tiles[cursor - PLACED] = segment(start, end, vec2(on_edge && forwards, on_edge && !forwards));
            }
            {% endif %}
        }
        enters = leaves;
    }
{% endcall %}
