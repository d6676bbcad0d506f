// Runs one tile's commands for its pixels: CHUNK of them, side by side, in each invocation.
{% from "raster/fine/unroll.wgsl" import each with context %}
{% import "raster/fine/loads.wgsl" as loads with context %}
{% if precision == "f16" %}
enable f16;
{% endif %}
{% if broadcast %}
// Tint cannot tell that a subgroup's lanes stay together.
diagnostic(off, subgroup_uniformity);
{% endif %}

const TILE = {{ tile }}u;
const CHUNK = {{ chunk }}u;
const WORKGROUP = TILE * TILE / CHUNK;

alias Channel = {{ precision }};
alias Color = vec4<Channel>;

{% include "raster/config.wgsl" %}
{{ declare.Command }}
@group(0) @binding(1) var<storage, {{ "read_write" if clip == "aliased" else "read" }}> tiles: array<vec4u>;
@group(0) @binding(2) var<storage, read_write> image: array<{{ "vec4u" if wide_stores else "u32" }}>;

var<private> lane: u32;
// Steers loops and branches that must not be optimized away. A uniform would not do: lavapipe
// compiles those in as constants.
var<private> unknown_zero: u32;
var<private> rgba: array<Color, CHUNK>;
var<private> area: array<f32, CHUNK>;

// Within the tile.
fn first_pixel() -> vec2u {
    return vec2u(lane * CHUNK % TILE, lane * CHUNK / TILE);
}

{% include "raster/fine/entries.wgsl" %}
{% include "raster/fine/coverage.wgsl" %}

fn over(below: Color, source: Color, coverage: f32) -> Color {
    let covered = Channel(coverage);
    return fma(source, Color(covered), below * fma(-source.a, covered, 1.0));
}

{% if linear or radial %}
{% include "raster/fine/gradients.wgsl" %}
{% endif %}
{% if clip != "none" %}
{% include "raster/fine/layers.wgsl" %}
{% if blends %}
{% include "raster/fine/blends.wgsl" %}
{% endif %}
{% endif %}
{{ loads.declarations() }}

fn packed(color: Color, pixel: vec2u) -> u32 {
    return pack4x8unorm(select(config.background, vec4f(color), all(pixel < config.view)));
}

@compute @workgroup_size(WORKGROUP)
fn main(@builtin(workgroup_id) tile: vec3u, @builtin(local_invocation_index) local: u32) {
    lane = local;
    let pixel = tile.xy * TILE + first_pixel();
    let header = tiles[tile.y * config.tiles.x + tile.x];
    unknown_zero = header.x >> 31u;
    {% call(i) each(chunk) %}
    rgba[{{ i }}] = Color(config.background);
    {% endcall %}
    {% if clip in ["buffer", "aliased"] %}
    depth = header.z;
    {% endif %}
    {{ loads.before() }}

    open_entries(header.x, header.y);
    // Where a method that works ahead has left the next winding. Barriers depend on it, so Tint
    // would refuse a private variable.
    var slot = 0u;
    var at = header.x;
    while at < header.y {
        let command = entry(at);
        let end = min(at + 1u + command.y, header.y);
        cover(command.x, at + 1u, end, &slot);
        at = end;
        switch command.x & COMMAND {
            case COLOR: {
                let color = Color(vec4f(unpack2x16float(command.z), unpack2x16float(command.w)));
                {% call(i) each(chunk) %}
                rgba[{{ i }}] = over(rgba[{{ i }}], color, area[{{ i }}]);
                {% endcall %}
            }
            {% if linear %}
            case LINEAR: {
                paint_linear(command.z, vec2f(pixel));
            }
            {% endif %}
            {% if radial %}
            case RADIAL: {
                paint_radial(command.z, vec2f(pixel));
            }
            {% endif %}
            {% if clip != "none" %}
            case PUSH: {
                push_layer();
            }
            case POP: {
                pop_layer(bitcast<f32>(command.z));
            }
            {% if blends %}
            case BLEND: {
                blend_layer(bitcast<f32>(command.z), command.w);
            }
            {% endif %}
            {% endif %}
            {{ loads.command() }}
            default: {}
        }
    }
    close_entries();

    {{ loads.after() }}
    let first = pixel.y * config.canvas.x + pixel.x;
    {% if wide_stores %}
    {% call(i) each(chunk // 4) %}
    if all(pixel + vec2u(4u * {{ i }}, 0u) < config.canvas) {
        image[first / 4u + {{ i }}] = vec4u(
            {% for k in range(4) %}
            packed(rgba[4u * {{ i }} + {{ k }}u], pixel + vec2u(4u * {{ i }} + {{ k }}u, 0u)),
            {% endfor %}
        );
    }
    {% endcall %}
    {% else %}
    {% call(i) each(chunk) %}
    if all(pixel + vec2u({{ i }}, 0u) < config.canvas) {
        image[first + {{ i }}] = packed(rgba[{{ i }}], pixel + vec2u({{ i }}, 0u));
    }
    {% endcall %}
    {% endif %}
}
