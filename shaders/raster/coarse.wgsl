// Writes each tile's commands, each followed by room for its segments.
//
// The draws are cut into slices, and an invocation takes one slice for one tile, from the top draw
// down. It goes through them twice: to measure, and once the slices have compared notes, to write.

{% include "raster/config.wgsl" %}
{% include "raster/counters.wgsl" %}
{{ declare.Command }}
{{ declare.Layers }}
{{ declare.Draw }}
{{ declare.Grid }}
{{ declare.Cell }}
@group(0) @binding(2) var<storage> draws: array<Draw>;
@group(0) @binding(3) var<storage> grids: array<Grid>;
@group(0) @binding(4) var<storage> spans: array<u32>;
@group(0) @binding(5) var<storage, read_write> cells: array<Cell>;
@group(0) @binding(6) var<storage, read_write> tiles: array<vec4u>;
@group(0) @binding(7) var<storage, read_write> load: array<u32>;

const ACROSS = {{ across }}u;
const SLICES = {{ slices }}u;
const WORKGROUP = ACROSS * SLICES;

{% include "raster/cells.wgsl" %}

// What a path does to a tile. Without segments, the backdrop is the coverage: 0 or 1.
struct Cover { cell: u32, segments: u32, backdrop: i32 }

fn cover_of(path: u32, command: u32, tile: vec2u) -> Cover {
    {% if layers %}
    if (command & PATHLESS) != 0u {
        return Cover(0u, 0u, 1);
    }
    {% endif %}
    let grid = grids[path];
    let at = tile - grid.low;
    let index = grid.cells + at.y * grid.width + at.x;
    let cell = cells[index];
    let block = cells[index - at.x % BLOCK].backdrop;
    let backdrop = cell.backdrop + select(block, 0, at.x % BLOCK == 0u);
    let inside = (backdrop & select(-1, 1, (command & EVEN_ODD) != 0u)) != 0;
    return Cover(index, cell.segments, select(backdrop, i32(inside), cell.segments == 0u));
}

fn is_flat(cover: Cover, coverage: i32) -> bool {
    return cover.segments == 0u && cover.backdrop == coverage;
}

// In rising order, so that a draw's effect is the least of its own and what its layers allow.
const HIDDEN = 0u;
const SHOWN = 1u;
const OCCLUDES = 2u;

{% if layers %}
fn inspect_layers(innermost: u32, tile: vec2u) -> u32 {
    var allowed = OCCLUDES;
    var parent = innermost;
    for (var level = 0u; level < REACH && parent != ROOT; level++) {
        let layer = draws[parent];
        let clip = cover_of(parent, layer.command, tile);
        if is_flat(clip, 0) && (layer.command & CULLS) != 0u {
            return HIDDEN;
        }
        if !is_flat(clip, 1) || (layer.command & DISSOLVES) == 0u {
            allowed = SHOWN;
        }
        parent = layer.parent;
    }
    return select(SHOWN, allowed, parent == ROOT);
}

// Neighbouring draws mostly share their layer, so the last answer is kept.
var<private> inspected = vec2u(ROOT, OCCLUDES);

{% endif %}
fn effect_of(draw: Draw, cover: Cover, tile: vec2u) -> u32 {
    let own = select(SHOWN, OCCLUDES, (draw.command & OPAQUE) != 0u && is_flat(cover, 1));
    {% if layers %}
    let is_paint = (draw.command & COMMAND) < PUSH;
    if is_flat(cover, 0) && (is_paint || (draw.command & CULLS) != 0u) {
        return HIDDEN;
    }
    if is_flat(cover, 1) && (draw.command & DISSOLVES) != 0u {
        return HIDDEN;
    }
    if inspected.x != draw.parent {
        inspected = vec2u(draw.parent, inspect_layers(draw.parent, tile));
    }
    return min(own, inspected.y);
    {% else %}
    return select(own, HIDDEN, is_flat(cover, 0));
    {% endif %}
}

fn span(band: u32, word: u32) -> u32 {
    return spans[band * ((config.draws + 31u) / 32u) + word];
}

// A bit for each word of draws, set if any of them touches any of the workgroup's tiles. In a large
// scene most do not, and this spares each tile from finding that out for itself. Past 262,144 draws,
// words share a bit: more workgroup memory would lower the occupancy.
const BUSY_WORDS = 256u;
var<workgroup> busy: array<atomic<u32>, BUSY_WORDS>;
var<workgroup> usable_draws: u32;

fn find_busy_words(block: vec2u, lane: u32) {
    for (var at = lane; at < min((config.draws + 1023u) / 1024u, BUSY_WORDS); at += WORKGROUP) {
        atomicStore(&busy[at], 0u);
    }
    if lane == 0u {
        // If the cells overflowed, none can be believed, and the frame stays empty.
        usable_draws = select(0u, config.draws, atomicLoad(&counters[CELLS]) <= config.cell_capacity);
    }
    workgroupBarrier();
    for (var word = lane; word * 32u < usable_draws; word += WORKGROUP) {
        let row = span(config.tiles.x + block.y, word);
        if (row & span(config.tiles.x + config.tiles.y + block.x, word)) != 0u {
            atomicOr(&busy[word / 32u % BUSY_WORDS], 1u << (word % 32u));
        }
    }
    workgroupBarrier();
}

// Where the next busy word below `top` ends, or the first draw of its 32 words if there is none.
fn skip_idle_words(top: u32) -> u32 {
    let word = (top - 1u) / 32u;
    let below = extractBits(atomicLoad(&busy[word / 32u % BUSY_WORDS]), 0u, word % 32u + 1u);
    return min(top, 32u * (word / 32u * 32u + 32u - countLeadingZeros(below)));
}

// `depth` and `deepest` count open layers, from the slice's top.
struct Slice { entries: u32, occludes: u32, depth: i32, deepest: i32 }

// Writes only if it is told where its entries end.
fn walk(tile: vec2u, slice: u32, end: u32) -> Slice {
    let share = (config.draws + SLICES - 1u) / SLICES;
    let first = slice * share;
    var top = min(first + share, config.draws);
    var found = Slice();
    while top > first && found.occludes == 0u {
        top = skip_idle_words(top);
        if top <= first {
            break;
        }
        let word = (top - 1u) / 32u;
        let base = max(word * 32u, first);
        let both = span(tile.x, word) & span(config.tiles.x + tile.y, word);
        var bits = extractBits(both, base % 32u, top - base);
        while bits != 0u && found.occludes == 0u {
            let bit = firstLeadingBit(bits);
            bits ^= 1u << bit;
            let draw = draws[base + bit];
            let cover = cover_of({{ "draw.path" if layers else "base + bit" }}, draw.command, tile);
            let effect = effect_of(draw, cover, tile);
            if effect == HIDDEN {
                continue;
            }
            let command = draw.command & COMMAND;
            let segments = select(cover.segments, 0u, command == PUSH);
            found.entries += 1u + segments;
            found.occludes = u32(effect == OCCLUDES);
            {% if layers %}
            found.depth += i32(command > PUSH) - i32(command == PUSH);
            found.deepest = max(found.deepest, found.depth);
            {% endif %}
            if end > 0u {
                let at = end - found.entries;
                let backdrop = u32(cover.backdrop) << BACKDROP_SHIFT;
                tiles[at] = vec4u(draw.command | backdrop, segments, draw.paint);
                if segments > 0u {
                    cells[cover.cell].segments = PLACED | (at + 1u);
                }
            }
        }
        top = base;
    }
    return found;
}

var<workgroup> slices: array<Slice, WORKGROUP>;
var<workgroup> ends: array<u32, ACROSS>;

// Joins a tile's slices from the top down, as far as the first that occludes. Each is left with the
// entries above it, and those that are hidden with `occludes` set.
fn join_slices(column: u32) -> Slice {
    var all = Slice();
    for (var slice = SLICES; slice > 0u; slice--) {
        let at = (slice - 1u) * ACROSS + column;
        let own = slices[at];
        slices[at] = all;
        if all.occludes == 0u {
            let deepest = max(all.deepest, all.depth + own.deepest);
            all = Slice(all.entries + own.entries, own.occludes, all.depth + own.depth, deepest);
        }
    }
    return all;
}

@compute @workgroup_size(WORKGROUP)
fn main(@builtin(workgroup_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
    find_busy_words(id.xy, lane);
    let column = lane % ACROSS;
    let tile = vec2u(id.x * ACROSS + column, id.y);
    var own = Slice();
    if tile.x < config.tiles.x {
        own = walk(tile, lane / ACROSS, 0u);
    }
    slices[lane] = own;
    workgroupBarrier();

    let leads = lane < ACROSS && tile.x < config.tiles.x;
    var all = Slice();
    if leads {
        all = join_slices(column);
    }
    // The tiles' headers come first.
    let start = config.tiles.x * config.tiles.y + allocate_together(ENTRIES, all.entries, lane);
    let spills = {{ "allocate_together(SPILLS, u32(all.deepest), lane)" if layers else "0u" }};
    if leads {
        let fits = start <= config.entry_capacity && all.entries <= config.entry_capacity - start;
        ends[column] = select(0u, start + all.entries, fits);
        tiles[tile.y * config.tiles.x + tile.x] = vec4u(start, ends[column], spills, 0u);
        load[tile.y * config.tiles.x + tile.x] = all.entries;
    }
    workgroupBarrier();

    let above = slices[lane];
    if own.entries > 0u && above.occludes == 0u && ends[column] > 0u {
        walk(tile, lane / ACROSS, ends[column] - above.entries);
    }
}
