// Gives each draw its grid of cells, and marks the columns and rows of tiles that it spans: a
// tile's draws are then the bits that its column and its row have in common, already in order.
// `spans` has a row of bits for each column, then each row, then each block of ACROSS columns.

{% include "raster/config.wgsl" %}
{% include "raster/counters.wgsl" %}
{{ declare.Command }}
{{ declare.Layers }}
{{ declare.Canvas }}
{{ declare.Draw }}
{{ declare.Grid }}
@group(0) @binding(2) var<storage> draws: array<Draw>;
@group(0) @binding(3) var<storage> boxes: array<vec4u>;
@group(0) @binding(4) var<storage, read_write> grids: array<Grid>;
@group(0) @binding(5) var<storage, read_write> spans: array<u32>;

const WORKGROUP = {{ workgroup }}u;
const TILE = {{ tile }}u;
const ACROSS = {{ across }}u;
// A group with more draws than this is taken to cover the canvas.
const SMALL_GROUP = 128u;

// Each draw's first band and their number: in columns, in rows and in blocks.
var<workgroup> ranges: array<vec2u, 3u * 32u>;

{% include "shared/grid.wgsl" %}

// Always within the box of each enclosing layer, so that no tile has a draw without its layers.
fn visible_box(index: u32) -> vec4u {
    let draw = draws[index];
    var box = boxes[index];
    if (draw.command & PATHLESS) != 0u {
        if draw.end - index > SMALL_GROUP {
            box = vec4u(MAX_CANVAS);
        } else {
            for (var inner = index + 1u; inner < draw.end; inner++) {
                box = max(box, boxes[inner]);
            }
        }
    }
    for (var layer = draw.parent; layer != ROOT; layer = draws[layer].parent) {
        if (draws[layer].command & PATHLESS) == 0u {
            box = min(box, boxes[layer]);
        }
    }
    return box;
}

// A workgroup makes one word of every row of bits, for 32 draws.
@compute @workgroup_size(WORKGROUP)
fn main(
    @builtin(workgroup_id) id: vec3u,
    @builtin(num_workgroups) count: vec3u,
    @builtin(local_invocation_index) lane: u32,
) {
    let word = workgroup_index(id, count);
    if word * 32u >= config.draws {
        return;
    }
    let index = word * 32u + lane;
    var grid = Grid();
    var has_cells = false;
    if lane < 32u {
        if index < config.draws {
            let draw = draws[index];
            let box = visible_box(draw.path);
            let corners = vec4u(MAX_CANVAS - box.xy, min(box.zw, config.view));
            let low = corners.xy / TILE;
            let size = select(vec2u(), (corners.zw + TILE - 1u) / TILE - low, all(corners.xy < corners.zw));
            grid = Grid(low, size.x, size.y, 0u);
            has_cells = draw.path == index && (draw.command & PATHLESS) == 0u;
        }
        let blocks = select(0u, (grid.low.x + grid.width - 1u) / ACROSS + 1u - grid.low.x / ACROSS, grid.width > 0u);
        ranges[lane] = vec2u(grid.low.x, grid.width);
        ranges[32u + lane] = vec2u(config.tiles.x + grid.low.y, grid.height);
        ranges[64u + lane] = vec2u(config.tiles.x + config.tiles.y + grid.low.x / ACROSS, blocks);
    }
    let size = select(0u, grid.width * grid.height, has_cells);
    // Its barriers also make `ranges` visible to all.
    grid.cells = allocate_together(CELLS, size, lane);
    if has_cells {
        let fits = grid.cells <= config.cell_capacity && grid.cells + size <= config.cell_capacity;
        grid.height = select(0u, grid.height, fits);
        grids[index] = grid;
    }
    let rows_end = config.tiles.x + config.tiles.y;
    for (var band = lane; band < rows_end + (config.tiles.x + ACROSS - 1u) / ACROSS; band += WORKGROUP) {
        let kind = u32(band >= config.tiles.x) + u32(band >= rows_end);
        var bits = 0u;
        for (var bit = 0u; bit < 32u; bit++) {
            let range = ranges[32u * kind + bit];
            bits |= select(0u, 1u << bit, band - range.x < range.y);
        }
        spans[band * ((config.draws + 31u) / 32u) + word] = bits;
    }
}
