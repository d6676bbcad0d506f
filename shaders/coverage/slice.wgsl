// Cuts lines at the rows of pixels, and those pieces at the columns, into slivers. A subgroup shares
// out both: first its lines' rows, then those rows' pixels, so that every lane makes one sliver in
// each round, however long its own line is.
{% import "shared/balance.wgsl" as balance with context %}
// Tint cannot tell that a subgroup's lanes stay together.
diagnostic(off, subgroup_uniformity);

const WORKGROUP = {{ workgroup }}u;
// With more, a subgroup has fewer rounds to go through, and a small scene fills more of the chip.
const LANES_PER_LINE = {{ lanes_per_line }}u;
const TILE = {{ tile }};
const NO_CELL = 0xffffffffu;

{% include "raster/line_bindings.wgsl" %}

{% include "shared/grid.wgsl" %}
{% include "raster/cells.wgsl" %}
{% include "raster/crossings.wgsl" %}
{% include "coverage/sliver.wgsl" %}
{% include "coverage/pool.wgsl" %}
{% include "coverage/supply.wgsl" %}
{{ balance.sources(levels=2) }}

{% include "coverage/grouping/" ~ grouping ~ ".wgsl" %}

// A line from the top down, and the rows that it has in its draw's box.
struct Span { top: vec2f, bottom: vec2f, down: u32, first_row: i32, rows: u32, grid: Grid }

fn span_of(line: Line) -> Span {
    let grid = grids[line.draw];
    let down = line.start.y <= line.end.y;
    let top = select(line.end, line.start, down);
    let bottom = select(line.start, line.end, down);
    let low = i32(grid.low.y) * TILE;
    let high = low + i32(grid.height) * TILE;
    let first = max(tile_at(top.y, low, high), low);
    let last = min(tile_at(bottom.y, low, high), high - 1);
    return Span(top, bottom, u32(down), first, u32(max(last + 1 - first, 0)), grid);
}

// A line's part of one row, with y from that row's top. It gives a sliver for each of its pixels,
// then one for each tile's left edge that it crosses.
struct Piece {
    left: vec2f,
    right: vec2f,
    sign: i32,  // 1 if the line runs from left to right
    row: u32,  // in its tile
    cells: u32,  // the cell that the canvas's first tile in this row would have
    first_column: i32,
    first_edge: i32,
    columns: u32,
    edges: u32,
}

fn subpixels(fraction: f32) -> i32 {
    return i32(round(fraction * f32(SUBPIXELS)));
}

fn tile_of(column: i32) -> i32 {
    return (column + TILE) / TILE - 1;  // Also right for column -1.
}

// Also adds to the backdrops, where the line comes down into a row of tiles.
fn cut_row(span: Span, row: i32) -> Piece {
    let y = f32(row);
    let from_above = span.top.y < y;
    let enters = select(span.top, vec2(crossing(span.top.yx, span.bottom.yx, y), y), from_above);
    let below = vec2(crossing(span.top.yx, span.bottom.yx, y + 1.0), y + 1.0);
    let leaves = select(span.bottom, below, span.bottom.y >= y + 1.0);
    let grid = span.grid;
    let low = i32(grid.low.x) * TILE;
    let high = low + i32(grid.width) * TILE;
    if from_above && row % TILE == 0 {
        wind(grid, row / TILE, tile_of(tile_at(enters.x, low, high)), span.down != 0u);
    }

    let rightwards = enters.x <= leaves.x;
    var piece = Piece();
    piece.left = select(leaves, enters, rightwards) - vec2(0.0, y);
    piece.right = select(enters, leaves, rightwards) - vec2(0.0, y);
    piece.sign = select(-1, 1, rightwards == (span.down != 0u));
    piece.row = u32(row % TILE);
    piece.cells = grid.cells + (u32(row / TILE) - grid.low.y) * grid.width - grid.low.x;
    let left = tile_at(piece.left.x, low, high);
    let last = min(tile_at(piece.right.x, low, high), high - 1);
    piece.first_column = max(left, low);
    piece.first_edge = tile_of(left) + 1;
    piece.edges = u32(max(tile_of(last) + 1 - piece.first_edge, 0));
    if subpixels(piece.left.y) != subpixels(piece.right.y) {
        piece.columns = u32(max(last + 1 - piece.first_column, 0));
    }
    return piece;
}

// The piece's rounded y where it crosses into a column, or at its end if it stops short.
fn y_at(piece: Piece, x: f32) -> i32 {
    let within = select(piece.right.y, crossing(piece.left, piece.right, x), x <= piece.right.x);
    return subpixels(select(within, piece.left.y, x <= piece.left.x));
}

struct Cut { cell: u32, sliver: u32 }

fn cut_column(piece: Piece, index: u32) -> Cut {
    let is_edge = index >= piece.columns;
    let edge = piece.first_edge + i32(index - piece.columns);
    let column = select(piece.first_column + i32(index), edge * TILE, is_edge);
    let x = f32(column);
    let y = y_at(piece, x);
    let mean_x = 0.5 * (max(piece.left.x - x, 0.0) + min(piece.right.x - x, 1.0));
    let pixel = vec2(u32(column % TILE), piece.row);
    var sliver = Sliver(pixel, piece.sign * (y_at(piece, x + 1.0) - y), subpixels(mean_x), 0u);
    if is_edge {
        // Its x says how much of the row lies below the crossing, so that a crossing at the very
        // bottom keeps its sign.
        sliver = Sliver(pixel, -piece.sign, SUBPIXELS - y, EDGE);
    }
    return Cut(piece.cells + u32(column / TILE), pack_sliver(sliver));
}

{% macro fetch(to, from, fields, source) %}
{% for field in fields.split() %}
{{ to }}.{{ field }} = subgroupShuffle({{ from }}.{{ field }}, {{ source }});
{% endfor %}
{% endmacro %}
fn slice_pieces(own: Piece, subgroup: u32, lane: u32, lanes: u32) {
    var work = share_out(own.columns + own.edges, WORKGROUP / lanes + subgroup, lane);
    for (var round = 0u; round < work.total; round += work.lanes) {
        let source = source_of(&work, round);
        var piece = Piece();
        {{ fetch("piece", "own", "left right sign row cells first_column first_edge columns", "source") }}
        var cut = cut_column(piece, round + lane - subgroupShuffle(work.before, source));
        cut.cell = select(NO_CELL, cut.cell, round + lane < work.total);
        group(cut, subgroup, lane, work.lanes);
    }
}

@compute @workgroup_size(WORKGROUP)
fn main(
    @builtin(workgroup_id) id: vec3u,
    @builtin(num_workgroups) count: vec3u,
    @builtin(local_invocation_index) local: u32,
    @builtin(subgroup_id) subgroup: u32,
    @builtin(subgroup_invocation_id) lane: u32,
) {
    {{ balance.start() }}
    let first = workgroup_index(id, count) * (WORKGROUP / LANES_PER_LINE);
    let line_count = min(counters[LINES], config.line_capacity);
    if first >= line_count {
        return;
    }
    var own = Span();
    let index = first + local / LANES_PER_LINE;
    if local % LANES_PER_LINE == 0u && index < line_count {
        own = span_of(lines[index]);
    }
    var work = share_out(own.rows, subgroup, lane);
    {% if grouping == "bins" %}
    open_bins(subgroup, lane, work.lanes);
    {% endif %}
    for (var round = 0u; round < work.total; round += work.lanes) {
        let source = source_of(&work, round);
        var span = Span();
        {{ fetch("span", "own", "top bottom down first_row grid.low grid.width grid.cells", "source") }}
        let row = span.first_row + i32(round + lane - subgroupShuffle(work.before, source));
        var piece = Piece();
        if round + lane < work.total {
            piece = cut_row(span, row);
        }
        slice_pieces(piece, subgroup, lane, work.lanes);
    }
    {% if grouping == "bins" %}
    close_bins(subgroup, lane, work.lanes);
    {% endif %}
    leave_spares_empty(lane);
}
