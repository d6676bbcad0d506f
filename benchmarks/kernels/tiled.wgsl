// Transposes a matrix of 1024 columns, through a tile for each workgroup.
@group(0) @binding(0) var<storage> given: array<u32>;
@group(0) @binding(1) var<storage, read_write> result: array<u32>;

const COLUMNS = 1024u;
var<workgroup> tile: array<array<u32, 17>, 16>;

@compute @workgroup_size(16, 16)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) lane: vec3u) {
    let corner = 16u * vec2(group.x % (COLUMNS / 16u), group.x / (COLUMNS / 16u));
    tile[lane.y][lane.x] = given[(corner.y + lane.y) * COLUMNS + corner.x + lane.x];
    workgroupBarrier();
    let rows = arrayLength(&given) / COLUMNS;
    result[(corner.x + lane.y) * rows + corner.y + lane.x] = tile[lane.x][lane.y];
}
