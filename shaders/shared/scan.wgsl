{# Scans over monoids of vec4u whose identity is zero and whose words leave their top bit free.
   For a monoid NAME, the shader supplies combine_NAME(before, after), settles_NAME(value), which
   says that nothing before the value matters, and aggregate_NAME(part, lane), a whole partition's
   value computed by the workgroup. The macros declare the buffer `partitions`, which must start zeroed. #}

{% macro common(monoids, binding, looks_back) %}
const AGGREGATE = 0u;
const PREFIX = 1u;

struct Scanned { before: vec4u, total: vec4u }

var<workgroup> scratch: array<vec4u, WORKGROUP>;

// The first row of `partitions` holds the ticket counter.
fn slot(part: u32, monoid: u32, kind: u32) -> u32 {
    return 1u + 2u * (part * {{ monoids }}u + monoid) + kind;
}

{% if looks_back %}
@group(0) @binding({{ binding }}) var<storage, read_write> partitions: array<atomic<u32>>;

// Atomics are relaxed, so no flag can vouch for other words: each carries its own ready bit.
const READY = 0x80000000u;

fn publish(at: u32, value: vec4u, lane: u32) {
    if lane < 4u {
        atomicStore(&partitions[4u * at + lane], value[lane] | READY);
    }
}

fn published(at: u32) -> vec4u {
    return vec4u(
        atomicLoad(&partitions[4u * at]),
        atomicLoad(&partitions[4u * at + 1u]),
        atomicLoad(&partitions[4u * at + 2u]),
        atomicLoad(&partitions[4u * at + 3u]),
    );
}
{% else %}
@group(0) @binding({{ binding }}) var<storage, read_write> partitions: array<vec4u>;

fn publish(at: u32, value: vec4u, lane: u32) {
    if lane == 0u {
        partitions[at] = value;
    }
}
{% endif %}
{% endmacro %}

{# Four values a step would save barriers, but make NVIDIA's compiler spill. #}
{% macro workgroup_scan(name) %}
fn scan_{{ name }}(value: vec4u, lane: u32) -> Scanned {
    var sum = value;
    workgroupBarrier();
    scratch[lane] = sum;
    for (var distance = 1u; distance < WORKGROUP; distance *= 2u) {
        workgroupBarrier();
        if lane >= distance {
            sum = combine_{{ name }}(scratch[lane - distance], sum);
        }
        workgroupBarrier();
        scratch[lane] = sum;
    }
    workgroupBarrier();
    return Scanned(select(vec4u(), scratch[max(lane, 1u) - 1u], lane > 0u), scratch[WORKGROUP - 1u]);
}
{% endmacro %}

{# All that comes before a partition, from aggregates that an earlier dispatch published. Each
   workgroup adds them up for itself, which up to a thousand or so costs less than a dispatch. #}
{% macro after_reduce(name, monoid) %}
fn before_{{ name }}(part: u32, lane: u32) -> vec4u {
    let share = (part + WORKGROUP - 1u) / WORKGROUP;
    var sum = vec4u();
    for (var other = lane * share; other < min(part, (lane + 1u) * share); other++) {
        sum = combine_{{ name }}(sum, partitions[slot(other, {{ monoid }}u, AGGREGATE)]);
    }
    return scan_{{ name }}(sum, lane).total;
}
{% endmacro %}

{# The same by decoupled look-back (Merrill and Garland), a window of partitions at a time. #}
{% macro look_back(name, monoid, spins) %}
var<workgroup> nearest_{{ name }}: atomic<u32>;
var<workgroup> verdict_{{ name }}: u32;

fn before_{{ name }}(part: u32, lane: u32) -> vec4u {
    var sum = vec4u();
    var end = part;
    while end > 0u {
        // Each lane watches one partition. The window stops at the nearest that settles the matter
        // or is missing: twice its distance, plus one if it settles.
        let distance = WORKGROUP - 1u - lane;
        let window = min(end, WORKGROUP);
        if lane == 0u {
            atomicStore(&nearest_{{ name }}, 2u * window);
        }
        workgroupBarrier();
        var value = vec4u();
        if distance < window {
            var ready = false;
            var settled = false;
            for (var spin = 0u; spin < {{ spins }}u && !ready; spin++) {
                let prefix = published(slot(end - 1u - distance, {{ monoid }}u, PREFIX));
                let aggregate = published(slot(end - 1u - distance, {{ monoid }}u, AGGREGATE));
                settled = all(prefix >= vec4u(READY));
                ready = settled || all(aggregate >= vec4u(READY));
                value = select(aggregate, prefix, settled) & vec4u(~READY);
            }
            if !ready || settled || settles_{{ name }}(value) {
                atomicMin(&nearest_{{ name }}, 2u * distance + u32(ready));
            }
        }
        workgroupBarrier();
        if lane == 0u {
            verdict_{{ name }} = atomicLoad(&nearest_{{ name }});
        }
        let verdict = workgroupUniformLoad(&verdict_{{ name }});
        let taken = (verdict + 1u) / 2u;
        sum = combine_{{ name }}(scan_{{ name }}(select(vec4u(), value, distance < taken), lane).total, sum);
        if verdict % 2u == 1u {
            break;
        }
        end -= taken;
        if taken < window {
            // Nothing promises that its workgroup is running, so do its work here.
            end -= 1u;
            sum = combine_{{ name }}(aggregate_{{ name }}(end, lane), sum);
        }
    }
    return sum;
}
{% endmacro %}
