// Kinds of work that other programs on a processor disturb in different ways. {{ COMMENT }}
override wg: u32;
override kind: u32;
override TRIPS: u32;
@group(0) @binding(0) var<storage> given: array<u32>;
@group(0) @binding(1) var<storage, read_write> result: array<u32>;
var<workgroup> shared_words: array<u32, wg>;

@compute @workgroup_size(wg)
fn main(@builtin(global_invocation_id) id: vec3u, @builtin(local_invocation_index) lane: u32) {
    var sum = 0u;
    // The result does not depend on the trips, so that more of them change only the time.
    for (var trip = 0u; trip < TRIPS; trip++) {
        switch kind {
            case 0u: { sum |= given[(id.x * 17u + trip * 131u) % 1024u]; }
            case 1u: { sum |= given[((id.x + trip * 977u) * 592u) % arrayLength(&given)]; }
            default: {
                shared_words[lane] = given[id.x] + trip;
                workgroupBarrier();
                sum |= shared_words[wg - 1u - lane];
                workgroupBarrier();
            }
        }
    }
    result[id.x] = id.x + min(sum, 1u);
}
