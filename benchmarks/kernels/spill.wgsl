// A private table that is indexed by data, and so lies in scratch memory.
override wg: u32;
@group(0) @binding(0) var<storage> given: array<u32>;
@group(0) @binding(1) var<storage, read_write> result: array<u32>;

@compute @workgroup_size(wg)
fn main(@builtin(global_invocation_id) id: vec3u) {
    var table: array<u32, {{ room }}>;
    var state = given[id.x];
    for (var i = 0u; i < 48u; i++) {
        state = state * 1664525u + 1013904223u;
        table[(state >> 20u) % 32u] += state;
    }
    result[id.x] = table[state % 32u];
}
