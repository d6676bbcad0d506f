// A command or a segment. All invocations ask for the same one.
fn entry(at: u32) -> vec4u {
    {% if broadcast %}
    var read = vec4u();
    if is_reader {
        read = tiles[at];
    }
    return subgroupBroadcastFirst(read);
    {% else %}
    return tiles[at];
    {% endif %}
}

var<private> entries_end: u32;
{% if broadcast %}
var<private> is_reader: bool;
{% endif %}
{% if prefetch %}
var<private> prefetched: u32;
{% endif %}

fn open_entries(first: u32, end: u32) {
    entries_end = end;
    {% if broadcast %}
    is_reader = subgroupExclusiveAdd(1u) == 0u;
    {% endif %}
    {% if prefetch %}
    // Read one after another, each pair of entries would wait for its own trip to memory.
    for (var at = first + 2u * lane; at < end; at += 2u * WORKGROUP) {
        prefetched |= tiles[at].x;
    }
    {% endif %}
}

fn close_entries() {
    {% if prefetch %}
    // Never true, but it keeps those loads.
    if config.zero != 0.0 {
        rgba[0].b = Channel(prefetched);
    }
    {% endif %}
}
