// Little more than a launch.
override wg: u32;
@group(0) @binding(0) var<storage> given: array<u32>;
@group(0) @binding(1) var<storage, read_write> result: array<u32>;

@compute @workgroup_size(wg)
fn main(@builtin(global_invocation_id) id: vec3u) {
    result[id.x] = given[id.x] * 3u + 1u;
}
