// Zeroes all that a frame counts in, so that it owes nothing to the frame before.
{% from "shared/entry.wgsl" import main_for_each_index with context %}

{% include "raster/config.wgsl" %}
@group(0) @binding(1) var<storage, read_write> counters: array<vec4u, 2>;
@group(0) @binding(2) var<storage, read_write> partitions: array<vec4u>;
@group(0) @binding(3) var<storage, read_write> cells: array<vec4u>;

{% include "shared/grid.wgsl" %}

{% call main_for_each_index() %}
    if index < 2u {
        counters[index] = vec4u();
    }
    if index < arrayLength(&partitions) {
        partitions[index] = vec4u();
    }
    if index < config.cell_capacity / 2u {
        cells[index] = vec4u();
    }
{% endcall %}
