// Slivers go straight to their cell's latest block. Nobody waits: whoever finds it full takes a new
// one, and if several do so at once, all but one of those stay part empty.

@group(1) @binding(2) var<storage, read_write> slivers: array<u32>;
// For each cell, the slot after those that its latest block began with; at first 0.
@group(1) @binding(3) var<storage, read_write> tails: array<atomic<u32>>;

// The first slot that the cell's latest block has for these slivers, and how many of them fit.
fn append(cell: u32, count: u32) -> vec2u {
    let tail = atomicLoad(&tails[cell]);
    if tail % SLOTS == 0u {
        return vec2u();
    }
    let used = min(tail % SLOTS + atomicAdd(&blocks[tail / SLOTS].appended, count), SLOTS);
    let fitting = min(count, SLOTS - used);
    atomicAdd(&cells[2u * cell], entries_for(used + fitting) - entries_for(used));
    return vec2(tail - tail % SLOTS + used, fitting);
}

// Neighbouring lanes mostly have the same cell, and the first of each such run acts for all of it.
// Runs also end at multiples of SLOTS, so that each fits a block, and one word of a ballot.
fn group(cut: Cut, subgroup: u32, lane: u32, lanes: u32) {
    let leads = subgroupShuffle(cut.cell, max(lane, 1u) - 1u) != cut.cell || lane % SLOTS == 0u;
    let leaders = subgroupBallot(leads)[lane / 32u];
    let rank = countLeadingZeros(leaders << (31u - lane % 32u));
    var room = vec2u();
    var rest = 0u;
    if leads && cut.cell != NO_CELL {
        let to_next = countTrailingZeros((leaders >> (lane % 32u)) >> 1u) + 1u;
        let run = min(to_next, min(lanes - lane, SLOTS - lane % SLOTS));
        room = append(cut.cell, run);
        rest = run - room.y;
    }
    let taken = take_block(cut.cell, rest, lane, lanes);
    if rest > 0u && taken < pool.capacity {
        atomicStore(&tails[cut.cell], taken * SLOTS + rest);
    }
    let slot = subgroupShuffle(room.x, lane - rank);
    let fitting = subgroupShuffle(room.y, lane - rank);
    let block = subgroupShuffle(taken, lane - rank);
    if rank < fitting {
        slivers[slot + rank] = cut.sliver;
    } else if cut.cell != NO_CELL && block < pool.capacity {
        slivers[block * SLOTS + rank - fitting] = cut.sliver;
    }
}
