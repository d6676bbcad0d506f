// A loop over workgroup memory.
@group(0) @binding(0) var<storage> given: array<u32>;
@group(0) @binding(1) var<storage, read_write> result: array<u32>;

var<workgroup> staged: array<u32, 256>;

@compute @workgroup_size(256)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
    staged[lane] = given[id.x];
    workgroupBarrier();
    var sum = 0u;
    for (var i = 0u; i < 64u; i++) {
        sum = sum * 3u + staged[(lane + i) % 256u];
    }
    result[id.x] = sum;
}
