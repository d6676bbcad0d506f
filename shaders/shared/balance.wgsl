{# Load balancing within a subgroup. Each lane brings some number of items; in each round every lane
   takes the next item, whoever brought it. All lanes must make these calls together, and WORKGROUP
   must be a multiple of the subgroup's size. To share out again within a round, ask for two
   `levels`, and number the inner level's subgroups on from the workgroup's last. #}
{# A software GPU's lanes are in lockstep anyway, and Mesa 26's lavapipe abandons a workgroup whose
   subgroups pass different numbers of these. #}
{% macro barrier() %}{{ "" if lockstep else "subgroupBarrier();" }}{% endmacro %}
{# There, all pass one as they start. It tells a check for races that a subgroup's lanes keep order. #}
{% macro start() %}{{ "subgroupBarrier();" if lockstep else "" }}{% endmacro %}

{% macro sources(levels=1) %}
struct Work {
    count: u32,
    before: u32,  // the items that lower lanes brought
    total: u32,
    lane: u32,
    lanes: u32,
    slots: u32,  // where this subgroup's part of `owners` starts
    carried: u32,  // the source of the round before's last item
}

{% if has_barrier %}
var<workgroup> owners: array<u32, {{ levels }}u * WORKGROUP>;
{% endif %}

fn share_out(count: u32, subgroup: u32, lane: u32) -> Work {
    // Counted, since some drivers misreport the size.
    let lanes = subgroupAdd(1u);
    {% if has_barrier %}
    owners[subgroup * lanes + lane] = 0u;
    {% endif %}
    return Work(count, subgroupExclusiveAdd(count), subgroupAdd(count), lane, lanes, subgroup * lanes, 0u);
}

{% if has_barrier %}
// The lane that brought item `round + lane`. Each lane scatters its number to its first item, and a
// max-scan spreads it over the rest. Marks from earlier rounds are no greater than the carry.
fn source_of(work: ptr<function, Work>, round: u32) -> u32 {
    let w = *work;
    {{ barrier() }}
    if w.count > 0u && w.before - round < w.lanes {
        owners[w.slots + w.before - round] = w.lane;
    }
    {{ barrier() }}
    var source = max(owners[w.slots + w.lane], w.carried);
    for (var distance = 1u; distance < w.lanes; distance *= 2u) {
        source = max(source, subgroupShuffle(source, max(w.lane, distance) - distance));
    }
    (*work).carried = subgroupShuffle(source, w.lanes - 1u);
    return source;
}
{% else %}
// The lane that brought item `round + lane`: the last whose items start no later, by bisection.
fn source_of(work: ptr<function, Work>, round: u32) -> u32 {
    let w = *work;
    var source = 0u;
    for (var step = w.lanes / 2u; step > 0u; step /= 2u) {
        source += select(0u, step, subgroupShuffle(w.before, source + step) <= round + w.lane);
    }
    return source;
}
{% endif %}
{% endmacro %}
