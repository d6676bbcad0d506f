// Turns segments into lines, in pixels and in no order: a fill's chords, or a stroke's outline.
{% if method == "balanced" %}
// Tint cannot tell that a subgroup's lanes stay together.
diagnostic(off, subgroup_uniformity);
{% endif %}

const WORKGROUP = {{ workgroup }}u;

{% include "raster/config.wgsl" %}
{% include "raster/counters.wgsl" %}
{% include "raster/paths.wgsl" %}
{{ declare.Line }}
@group(0) @binding(6) var<storage> states: array<vec4u>;
@group(0) @binding(7) var<storage, read_write> lines: array<Line>;

{% include "shared/grid.wgsl" %}
{% include "raster/curves.wgsl" %}

fn put_line(index: u32, start: vec2f, end: vec2f, draw: u32) {
    if index < config.line_capacity {
        lines[index] = Line(start, end, draw);
    }
}

{% if strokes %}
{% include "raster/strokes.wgsl" %}

{% endif %}
fn lines_per_step(curve: Curve) -> u32 {
    return select(1u, 2u, curve.radius > 0.0);
}

fn put_step(curve: Curve, step: u32, first: u32) {
    let a = vertex(curve, step);
    let b = vertex(curve, step + 1u);
    {% if strokes %}
    if curve.radius > 0.0 {
        put_sides(curve, step, first + 2u * step, a, b);
        return;
    }
    {% endif %}
    put_line(first + step, a, b, curve.draw);
}

{% include "raster/flatten/" ~ method ~ ".wgsl" %}

@compute @workgroup_size(WORKGROUP)
fn main(
    @builtin(workgroup_id) id: vec3u,
    @builtin(num_workgroups) count: vec3u,
    @builtin(local_invocation_index) local: u32,
    {% if method == "balanced" %}
    @builtin(subgroup_id) subgroup: u32,
    @builtin(subgroup_invocation_id) lane: u32,
    {% endif %}
) {
    {% if method == "balanced" %}
    {% import "shared/balance.wgsl" as balance with context %}
    {{ balance.start() }}
    {% endif %}
    let invocation = workgroup_index(id, count) * WORKGROUP + local;
    let index = invocation / config.spread;
    let tag = element(min(index, config.elements - 1u));
    var curve = Curve();
    var extra = vec3u();
    {% if strokes %}
    var turns = array<Turn, 3>();
    {% endif %}
    if (tag & SEGMENT) != 0u && invocation == index * config.spread {
        let state = states[index];
        let style = styles[state.z - 1u];
        let p = control_points(state.x - 1u, tag & POINTS);
        curve = curve_through(p, tag & POINTS, transform_of(state));
        curve.draw = state.w - 1u;
        var turning = 0.0;
        {% if strokes %}
        if style.radius > 0.0 {
            curve.radius = style.radius;
            turns = stroke_ends(&curve, index, state.x - 1u, style);
            turning = turning_steps(curve);
            extra = vec3u(lines_in(curve, turns[0]), lines_in(curve, turns[1]), lines_in(curve, turns[2]));
        }
        {% endif %}
        curve.steps = steps_in_view(p, curve, stroke_margin(curve.transform, style), turning);
    }
    let ends = select(0u, extra.x + extra.y + extra.z, curve.steps > 0u);
    let first = allocate_together(LINES, ends + curve.steps * lines_per_step(curve), local);
    {% if strokes %}
    if ends > 0u {
        put_turn(curve, curve.start, turns[0], first, extra.x);
        put_turn(curve, curve.end, turns[1], first + extra.x, extra.y);
        put_turn(curve, curve.end, turns[2], first + extra.x + extra.y, extra.z);
    }
    {% endif %}
    put_steps(curve, first + ends{{ ", subgroup, lane" if method == "balanced" else "" }});
}
