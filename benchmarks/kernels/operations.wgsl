// A loop of 200 operations.
@group(0) @binding(0) var<storage> given: array<u32>;
@group(0) @binding(1) var<storage, read_write> result: array<u32>;

@compute @workgroup_size(256)
fn main(@builtin(global_invocation_id) id: vec3u) {
    var state = given[id.x];
    for (var i = 0u; i < 100u; i++) {
        state = (state ^ i) * 1664525u;
    }
    result[id.x] = state;
}
