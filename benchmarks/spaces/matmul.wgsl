// c = a * b, all N by N. An invocation makes `ty` rows and `tx` columns of its workgroup's tile.

const N = {{ n }}u;
const WIDTH = {{ wx * tx }}u;
const HEIGHT = {{ wy * ty }}u;
const DEPTH = {{ tk }}u;
const LANES = {{ wx * wy }}u;

@group(0) @binding(0) var<storage> a: array<f32>;
@group(0) @binding(1) var<storage> b: array<f32>;
@group(0) @binding(2) var<storage, read_write> c: array<f32>;

{% if staged != "none" %}
var<workgroup> tile_a: array<f32, HEIGHT * DEPTH>;
{% endif %}
{% if staged == "both" %}
var<workgroup> tile_b: array<f32, DEPTH * WIDTH>;
{% endif %}

@compute @workgroup_size({{ wx }}, {{ wy }})
fn main(
    @builtin(workgroup_id) group: vec3u,
    @builtin(local_invocation_id) local: vec3u,
    @builtin(local_invocation_index) lane: u32,
) {
    let corner = group.xy * vec2(WIDTH, HEIGHT);
    {% for x in range(tx) %}
    let x{{ x }} = {{ "local.x + %du" % (x * wx) if strided else "local.x * %du + %du" % (tx, x) }};
    {% endfor %}
    let top = local.y * {{ ty }}u;
    {% for y in range(ty) %}
    {% for x in range(tx) %}
    var sum{{ y }}_{{ x }} = 0.0;
    {% endfor %}
    {% endfor %}
    for (var start = 0u; start < N; start += DEPTH) {
        {% if staged != "none" %}
        for (var i = lane; i < HEIGHT * DEPTH; i += LANES) {
            tile_a[i] = a[(corner.y + i / DEPTH) * N + start + i % DEPTH];
        }
        {% if staged == "both" %}
        for (var i = lane; i < DEPTH * WIDTH; i += LANES) {
            tile_b[i] = b[(start + i / WIDTH) * N + corner.x + i % WIDTH];
        }
        {% endif %}
        workgroupBarrier();
        {% endif %}
        for (var first = 0u; first < DEPTH; first += {{ unroll }}u) {
            {% for step in range(unroll) %}
            {
                let k = first + {{ step }}u;
                {% for x in range(tx) %}
                {% if staged == "both" %}
                let b{{ x }} = tile_b[k * WIDTH + x{{ x }}];
                {% else %}
                let b{{ x }} = b[(start + k) * N + corner.x + x{{ x }}];
                {% endif %}
                {% endfor %}
                {% for y in range(ty) %}
                {% if staged == "none" %}
                let a{{ y }} = a[(corner.y + top + {{ y }}u) * N + start + k];
                {% else %}
                let a{{ y }} = tile_a[(top + {{ y }}u) * DEPTH + k];
                {% endif %}
                {% for x in range(tx) %}
                sum{{ y }}_{{ x }} += a{{ y }} * b{{ x }};
                {% endfor %}
                {% endfor %}
            }
            {% endfor %}
        }
        {% if staged != "none" %}
        workgroupBarrier();
        {% endif %}
    }
    {% for y in range(ty) %}
    {% for x in range(tx) %}
    c[(corner.y + top + {{ y }}u) * N + corner.x + x{{ x }}] = sum{{ y }}_{{ x }};
    {% endfor %}
    {% endfor %}
}
