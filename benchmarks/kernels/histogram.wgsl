// Contended atomics, straight to memory or through workgroup memory.
override wg: u32;
@group(0) @binding(0) var<storage> given: array<u32>;
@group(0) @binding(1) var<storage, read_write> result: array<atomic<u32>>;
var<workgroup> bins: array<atomic<u32>, 64>;

@compute @workgroup_size(wg)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
    {% if staged %}
    atomicAdd(&bins[given[id.x] % 64u], 1u);
    workgroupBarrier();
    if lane < 64u {
        atomicAdd(&result[lane], atomicLoad(&bins[lane]));
    }
    {% else %}
    atomicAdd(&result[given[id.x] % 64u], 1u);
    {% endif %}
}
