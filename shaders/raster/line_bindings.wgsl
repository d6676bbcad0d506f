{# Bindings 0 to 4 of the stages that take lines through their draws' cells. #}
{% include "raster/config.wgsl" %}
{{ declare.Count }}
{{ declare.Line }}
{{ declare.Grid }}
@group(0) @binding(1) var<storage> counters: array<u32, 8>;
@group(0) @binding(2) var<storage> lines: array<Line>;
@group(0) @binding(3) var<storage> grids: array<Grid>;
@group(0) @binding(4) var<storage, read_write> cells: array<atomic<u32>>;
