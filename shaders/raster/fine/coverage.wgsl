{% from "raster/fine/unroll.wgsl" import each with context %}
{% include integration %}

// Fills `area` from a command's backdrop and its segments, which lie from `first` up to `end`.
fn cover(command: u32, first: u32, end: u32, slot: ptr<function, u32>) {
    let backdrop = f32(bitcast<i32>(command) >> BACKDROP_SHIFT);
    if first == end {
        {% call(i) each(chunk) %}
        area[{{ i }}] = backdrop;
        {% endcall %}
        return;
    }
    integrate(first, end, backdrop, slot);
    {% if even_odd %}
    if (command & EVEN_ODD) != 0u {
        {% call(i) each(chunk) %}
        area[{{ i }}] -= 2.0 * round(0.5 * area[{{ i }}]);
        {% endcall %}
    }
    {% endif %}
    {% call(i) each(chunk) %}
    area[{{ i }}] = saturate(abs(area[{{ i }}]));
    {% endcall %}
}
