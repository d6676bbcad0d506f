// Three kinds of item take turns in one array, and each kind leaves once it is done.
@group(0) @binding(0) var<storage> values: array<f32>;
@group(0) @binding(1) var<storage, read_write> result: array<f32>;

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) local: u32) {
    let i = group.x * 256 + local;
    var x = values[i];
    if i % 4 == 0 {
        for (var k = 0; k < 24; k++) { x = sin(x * 1.3) * 0.5 + cos(x) * 0.25; }
        result[i] = x;
        return;
    }
    if i % 4 == 1 {
        for (var k = 0; k < 24; k++) { x = exp2(-x * x) * 0.5 + sqrt(x) * 0.25; }
        result[i] = x;
        return;
    }
    for (var k = 0; k < 24; k++) { x = log2(1 + x * x) * 0.25 + cos(x) * 0.25; }
    result[i] = x;
}
