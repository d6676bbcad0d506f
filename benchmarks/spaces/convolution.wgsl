// An invocation makes `ty` rows and `tx` columns of its workgroup's tile. The picture has a border.

const N = {{ n }}u;
const TAPS = 11u;
const SIDE = N + TAPS - 1u;
const TILE = vec2({{ wx * tx }}u, {{ wy * ty }}u);

@group(0) @binding(0) var<storage> picture: array<f32>;
@group(0) @binding(1) var<storage> weights: array<f32>;
@group(0) @binding(2) var<storage, read_write> result: array<f32>;

{% if staged %}
const PITCH = TILE.x + TAPS - 1u + {{ pad }}u;
var<workgroup> tile: array<f32, PITCH * (TILE.y + TAPS - 1u)>;
{% endif %}

{% macro tap(i) %}
{
    let weight = weights[j * TAPS + {{ i }}];
    {% for y in range(ty) %}
    {% for x in range(tx) %}
    {% set column = "left + %du + %s" % (x * (wx if strided else 1), i) %}
    {% if staged %}
    sum{{ y }}_{{ x }} += weight * tile[(top + {{ y }}u + j) * PITCH + {{ column }}];
    {% else %}
    sum{{ y }}_{{ x }} += weight * picture[corner + (top + {{ y }}u + j) * SIDE + {{ column }}];
    {% endif %}
    {% endfor %}
    {% endfor %}
}
{% endmacro %}
@compute @workgroup_size({{ wx }}, {{ wy }})
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_id) local: vec3u) {
    let at = group.xy * TILE;
    let corner = at.y * SIDE + at.x;
    let left = local.x * {{ 1 if strided else tx }}u;
    let top = local.y * {{ ty }}u;
    {% if staged %}
    for (var y = local.y; y < TILE.y + TAPS - 1u; y += {{ wy }}u) {
        for (var x = local.x; x < TILE.x + TAPS - 1u; x += {{ wx }}u) {
            tile[y * PITCH + x] = picture[corner + y * SIDE + x];
        }
    }
    workgroupBarrier();
    {% endif %}
    {% for y in range(ty) %}
    {% for x in range(tx) %}
    var sum{{ y }}_{{ x }} = 0.0;
    {% endfor %}
    {% endfor %}
    for (var j = 0u; j < TAPS; j++) {
        {% if unroll %}
        {% for i in range(11) %}
        {{ tap("%du" % i) }}
        {% endfor %}
        {% else %}
        for (var i = 0u; i < TAPS; i++) {{ tap("i") }}
        {% endif %}
    }
    {% for y in range(ty) %}
    {% for x in range(tx) %}
    result[(at.y + top + {{ y }}u) * N + at.x + left + {{ x * (wx if strided else 1) }}u] = sum{{ y }}_{{ x }};
    {% endfor %}
    {% endfor %}
}
