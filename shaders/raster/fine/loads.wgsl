{# Synthetic loads. Each depends on values from memory, so no compiler can drop it, and those values
   are such that the picture stays the same. #}
{% from "raster/fine/unroll.wgsl" import each with context %}

{% macro declarations() %}
{% if shared_pad %}
var<workgroup> pad: array<f32, {{ (shared_pad + 3) // 4 }}>;
{% endif %}
{% endmacro %}

{% macro before() %}
{% for n in range(live) %}
var live_{{ n }} = f32(lane) + {{ n }}.0;
{% endfor %}
{% endmacro %}

{# Any command might be this one, so all the values must be held through the whole loop. #}
{% macro command() %}
{% if live %}
case STIR: {
    {% for n in range(live) %}
    live_{{ n }} = fma(live_{{ n }}, area[0], live_{{ (n + 1) % live }});
    {% endfor %}
}
{% endif %}
{% endmacro %}

{% macro after() %}
{% if live %}
if unknown_zero != 0u {
    {% for n in range(live) %}
    rgba[0].r += Channel(live_{{ n }});
    {% endfor %}
}
{% endif %}
{% if shared_pad %}
{# Tint wants a barrier's condition to be uniform, which no private variable is. #}
if config.zero != 0.0 {
    pad[(header.x + lane) % {{ (shared_pad + 3) // 4 }}u] = config.one;
    workgroupBarrier();
    rgba[0].g += Channel(pad[header.y % {{ (shared_pad + 3) // 4 }}u]);
}
{% endif %}
{% if alu %}
let one = Channel(config.one);
let zero = Channel(config.zero);
{# Eight to a trip, so that the loop's own instructions do not count for much. #}
{% for trips, length in [(alu // 8, 8), (1, alu % 8)] if trips and length %}
for (var trip = 0u; trip < {{ trips }}u + unknown_zero; trip++) {
    {% call(i) each(chunk) %}
    rgba[{{ i }}].r = {{ "fma(" * length }}rgba[{{ i }}].r{{ ", one, zero)" * length }};
    {% endcall %}
}
{% endfor %}
{% endif %}
{% endmacro %}
