// A table for each invocation that is indexed by data: in scratch memory, or picked from registers.
override wg: u32;
@group(0) @binding(0) var<storage> given: array<u32>;
@group(0) @binding(1) var<storage, read_write> result: array<u32>;

@compute @workgroup_size(wg)
fn main(@builtin(global_invocation_id) id: vec3u) {
    var table: array<u32, {{ room }}>;
    var state = given[id.x];
    for (var i = 0u; i < 48u; i++) {
        state = state * 1664525u + 1013904223u;
        let slot = (state >> 20u) % 32u;
        {% if indexed %}
        table[slot] += state;
        {% else %}
        {% for k in range(32) %}
        table[{{ k }}] += select(0u, state, slot == {{ k }}u);
        {% endfor %}
        {% endif %}
    }
    result[id.x] = 0u{% for k in range(32) %} ^ table[{{ k }}]{% endfor %};
}
