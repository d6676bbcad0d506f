// One item over one pixel. Colours are whole numbers to 255, as in a frame buffer, and boxes lie on
// a grid: sums and products are exact, so no compiler's choice of fused operations changes a bit.
// What can lie halfway is rounded by `floor`: lavapipe's `round` breaks ties another way at 16 lanes.

{% for kind in kinds %}
const {{ kind.name }} = {{ kind.value }}u;
{% endfor %}
const PICTURE = {{ picture }}.0;

{{ item_struct }}

@group(0) @binding(4) var glyphs: texture_2d<f32>;
@group(0) @binding(5) var pictures: texture_2d<f32>;

// Whether a box reaches into the square with that top left corner.
fn touches(box: vec4f, corner: vec2f, side: f32) -> bool {
    return all(box.xy < corner + side) && all(box.zw > corner);
}

fn paint(below: vec3f, item: Item, pixel: vec2f) -> vec3f {
    let half = 0.5 * (item.box.zw - item.box.xy);
    let offset = pixel + 0.5 - item.box.xy - half;
    let source = vec2f(vec2(item.source & 0xffffu, item.source >> 16u));
    var color = round(255.0 * unpack4x8unorm(item.color));
    var coverage: f32;
    switch item.kind {
        case GLYPH: {
            coverage = textureLoad(glyphs, vec2i(source + pixel - item.box.xy), 0).r;
        }
        case CIRCLE: {
            coverage = saturate(half.x + 0.5 - length(offset));
        }
        case IMAGE: {
            coverage = rounded_quad(offset, half, item.radius);
            color = vec4(picture(source, offset, half), color.a);
        }
        case QUAD, default: {
            coverage = rounded_quad(offset, half, item.radius);
        }
    }
    let alpha = floor(coverage * color.a * (256.0 / 255.0) + 0.5) / 256.0;
    return floor(below + (color.rgb - below) * alpha + 0.5);
}

// Coverage from the signed distance to the outline.
fn rounded_quad(offset: vec2f, half: vec2f, radius: f32) -> f32 {
    let beyond = abs(offset) - half + radius;
    let outside = length(max(beyond, vec2(0.0))) + min(max(beyond.x, beyond.y), 0.0);
    return saturate(radius + 0.5 - outside);
}

fn picture(source: vec2f, offset: vec2f, half: vec2f) -> vec3f {
    let texels_per_pixel = floor(512.0 * PICTURE / max(max(half.x, half.y), 0.5) + 0.5) / 1024.0;
    // Half a texel inside, so that the filter takes nothing from the picture beside it.
    let texel = clamp(0.5 * PICTURE + offset * texels_per_pixel, vec2(0.5), vec2(PICTURE - 0.5));
    return bilinear(source, texel - 0.5);
}

// Not by a sampler, whose precision is the driver's choice: lavapipe's changes with the subgroup
// size. Weights in 256ths keep every product exact.
fn bilinear(source: vec2f, place: vec2f) -> vec3f {
    let low = source + floor(place);
    let high = source + ceil(place);
    let weight = floor(256.0 * fract(place) + 0.5) / 256.0;
    let top = mix(texel_at(low), texel_at(vec2(high.x, low.y)), weight.x);
    let bottom = mix(texel_at(vec2(low.x, high.y)), texel_at(high), weight.x);
    return floor(mix(top, bottom, weight.y) + 0.5);
}

fn texel_at(place: vec2f) -> vec3f {
    return round(255.0 * textureLoad(pictures, vec2i(place), 0).rgb);
}
