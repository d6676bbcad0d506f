// Each axis is the trips of a loop that changes nothing, which no compiler can know.
const TRIPS = array({{ [a, b, c, d, e, f, g, h, i] | join("u, ") }}u);
@group(0) @binding(0) var<storage> given: array<u32>;
@group(0) @binding(1) var<storage, read_write> result: array<u32>;

@compute @workgroup_size({{ wg }})
fn main(@builtin(global_invocation_id) id: vec3u) {
    var value = given[id.x];
    for (var axis = 0u; axis < 9u; axis++) {
        for (var trip = 0u; trip < 9u - TRIPS[axis]; trip++) {
            value ^= given[id.x] - given[id.x % arrayLength(&result)];
        }
    }
    result[id.x] = value;
}
