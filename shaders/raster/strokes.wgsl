// A stroke's outline, to be filled by the nonzero rule: one side forwards, the other backwards.
// Directions are unit vectors in the path's space, where the pen is round.

// The ways from one direction round the pen to another.
const NOTHING = 0u;
const STRAIGHT = 1u;
const MITER = 2u;
const SQUARE = 3u;
const ARC = 4u;
const PIVOT = 5u;  // through the centre

const MAX_ARC_LINES = 256.0;

// All but a pivot turn the same way, from x towards y.
struct Turn { start: vec2f, end: vec2f, shape: u32 }

// A dot points along x.
fn normal_to(direction: vec2f) -> vec2f {
    let size = max(abs(direction.x), abs(direction.y));
    let scaled = select(vec2f(1.0, 0.0), direction / size, size > 1e-36);
    return vec2f(scaled.y, -scaled.x) * inverseSqrt(fma(scaled.x, scaled.x, scaled.y * scaled.y));
}

fn normal_at(curve: Curve, step: u32) -> vec2f {
    let inner = normal_to(tangent(curve, f32(step) / f32(curve.steps)));
    return select(select(inner, curve.end_normal, step == curve.steps), curve.start_normal, step == 0u);
}

// From `a` to the first of the others that is somewhere else. A handle that only an editor's
// rounding keeps from its end point would turn a cap at random, and does not count.
fn heading(a: vec2f, b: vec2f, c: vec2f, d: vec2f) -> vec2f {
    let extent = max(abs(b - a), max(abs(c - a), abs(d - a)));
    let least = vec2f(max(extent.x, extent.y) / 2048.0);
    return select(select(d, c, any(abs(c - a) > least)), b, any(abs(b - a) > least)) - a;
}

fn pen_point(curve: Curve, centre: vec2f, direction: vec2f) -> vec2f {
    return displace(curve.transform, centre, direction * curve.radius);
}

// The pen's radius on the canvas, or up to 1.41 times that if it is skewed.
fn pen_pixels(curve: Curve) -> f32 {
    let x = curve.transform.x;
    let y = curve.transform.y;
    return curve.radius * sqrt(max(dot(x, x), dot(y, y)) + abs(dot(x, y)));
}

// The angle that one line may span on the pen's rim.
fn arc_step(curve: Curve) -> f32 {
    return min(sqrt(8.0 * TOLERANCE / pen_pixels(curve)), 1.1);
}

fn angle_of(turn: Turn) -> f32 {
    return acos(clamp(dot(turn.start, turn.end), -1.0, 1.0));
}

fn lines_in(curve: Curve, turn: Turn) -> u32 {
    if turn.shape == ARC {
        let count = ceil(min(angle_of(turn) / arc_step(curve), MAX_ARC_LINES));
        return clamp(u32(count), 1u, u32(MAX_ARC_LINES));
    }
    return select(turn.shape, 2u, turn.shape == PIVOT);
}

// A vertex inside an arc. It lies just outside the rim, so that the chords lose no area.
fn on_rim(start: vec2f, ahead: vec2f, line: u32, step: f32) -> vec2f {
    let angle = f32(line) * step;
    return (start * cos(angle) + ahead * sin(angle)) * (1.0 + step * step / 12.0);
}

fn put_turn(curve: Curve, centre: vec2f, turn: Turn, first: u32, count: u32) {
    let ahead = vec2f(-turn.start.y, turn.start.x);
    let step = angle_of(turn) / f32(count);
    var previous = pen_point(curve, centre, turn.start);
    for (var line = 1u; line <= count; line++) {
        var direction = vec2f();
        if line == count {
            direction = turn.end;
        } else if turn.shape == ARC {
            direction = on_rim(turn.start, ahead, line, step);
        } else if turn.shape == MITER {
            let middle = turn.start + turn.end;
            direction = middle * (2.0 / dot(middle, middle));
        } else if turn.shape == SQUARE {
            direction = select(turn.end, turn.start, line == 1u) + ahead;
        }
        let next = pen_point(curve, centre, direction);
        put_line(first + line - 1u, previous, next, curve.draw);
        previous = next;
    }
}

// The outer side of a corner between two normals. The inner side runs from -end to -start.
fn outer_turn(before: vec2f, after: vec2f, shape: u32) -> Turn {
    if before.x * after.y >= before.y * after.x {
        return Turn(before, after, shape);
    }
    return Turn(-after, -before, shape);
}

fn cap(normal: vec2f, style: Style) -> Turn {
    let shape = select(select(STRAIGHT, SQUARE, style.cap == CAP_SQUARE), ARC, style.cap == CAP_ROUND);
    return Turn(normal, -normal, shape);
}

{% if clipped_miters %}
// What a miter that is cut off at its limit has beyond the bevel, as a closed shape of its own.
fn put_clipped_miter(curve: Curve, turn: Turn, limit: f32) {
    let along = (2.0 * limit - length(turn.start + turn.end)) / distance(turn.start, turn.end);
    var corners = array(
        turn.start,
        turn.start + along * vec2f(-turn.start.y, turn.start.x),
        turn.end + along * vec2f(turn.end.y, -turn.end.x),
        turn.end,
    );
    let first = allocate(LINES, 4u);
    for (var side = 0u; side < 4u; side++) {
        let start = pen_point(curve, curve.end, corners[side]);
        put_line(first + side, start, pen_point(curve, curve.end, corners[(side + 1u) % 4u]), curve.draw);
    }
}

{% endif %}
// How much of a segment can be counted on to lie straight, in the pen's radii.
fn straight_length(curve: Curve, p: array<vec2f, 4>, degree: u32) -> f32 {
    let is_straight = degree == 1u || pen_pixels(curve) < 2.0;
    return select(0.0, distance(p[0], p[3]) / curve.radius, is_straight);
}

// What a segment has beside its sides: a cap at its start; and at its end a cap, or a join's outer
// and inner sides. This also gives the curve its normals.
fn stroke_ends(curve: ptr<function, Curve>, index: u32, last: u32, style: Style) -> array<Turn, 3> {
    let tag = element(index);
    let p = control_points(last, tag & POINTS);
    (*curve).start_normal = normal_to(heading(p[0], p[1], p[2], p[3]));
    let normal = normal_to(-heading(p[3], p[2], p[1], p[0]));
    (*curve).end_normal = normal;
    var turns = array<Turn, 3>();
    if (tag & START_CAP) != 0u {
        turns[0] = cap(-(*curve).start_normal, style);
    }
    if (tag & END_CAP) != 0u {
        turns[1] = cap(normal, style);
        return turns;
    }
    let degree = element(index + 1u) & POINTS;
    let q = control_points(last + degree, degree);
    let next = normal_to(heading(q[0], q[1], q[2], q[3]));
    let cosine = dot(normal, next);
    {% if folded %}
    // Running straight on would fold a segment that is short for the corner. Chromium lets it only
    // where the corner is under 1.3 degrees.
    let shortest = min(distance(p[0], p[3]), distance(q[0], q[3])) / (*curve).radius;
    let slight = clamp(shortest * shortest / 2.0, 1.0 / 4096.0, 0.02);
    {% endif %}
    if 1.0 - cosine < min({{ "slight" if folded else "0.02" }}, 0.05 / pen_pixels(*curve)) {
        // Too slight a corner to see: the sides run straight on.
        (*curve).end_normal = next;
        return turns;
    }
    let pointed = style.join == JOIN_MITER{{ " || style.join == JOIN_MITER_CLIP" if clipped_miters else "" }};
    let mitered = pointed && style.miter_limit * style.miter_limit * (1.0 + cosine) >= 2.0;
    let shape = select(select(STRAIGHT, MITER, mitered), ARC, style.join == JOIN_ROUND);
    let outer = outer_turn(normal, next, shape);
    {% if clipped_miters %}
    if style.join == JOIN_MITER_CLIP && !mitered {
        put_clipped_miter(*curve, outer, style.miter_limit);
    }
    {% endif %}
    // The two segments overlap inside the corner, and area coverage counts an overlap twice.
    // Cutting straight across takes half of it away, which is safe only where both segments reach.
    let room = min(straight_length(*curve, p, tag & POINTS), straight_length(*curve, q, degree));
    turns[1] = outer;
    turns[2] = Turn(-outer.end, -outer.start, select(PIVOT, STRAIGHT, room * room >= 1.0 - cosine * cosine));
    return turns;
}

// The square of the steps that keep the pen's rim within the tolerance, were it to turn evenly.
fn turning_steps(curve: Curve) -> f32 {
    let middle = normal_to(tangent(curve, 0.5));
    let angle = distance(curve.start_normal, middle) + distance(middle, curve.end_normal);
    let steps = angle / arc_step(curve);
    return steps * steps;
}

// Both sides of the pen's move from `a`, where it points along `u`, to `b` and `v`.
fn put_pair(curve: Curve, first: u32, a: vec2f, u: vec2f, b: vec2f, v: vec2f) {
    put_line(first, pen_point(curve, a, u), pen_point(curve, b, v), curve.draw);
    put_line(first + 1u, pen_point(curve, b, -v), pen_point(curve, a, -u), curve.draw);
}

// Even a curve that swivels at every step must stay under lavapipe's limit on loops.
fn swivel_lines(curve: Curve, turn: Turn) -> u32 {
    return min(lines_in(curve, turn), 4u * u32(MAX_STEPS) / curve.steps);
}

{% if folded %}
// Turns the pen on the spot. Each side follows its rim, so the inner one runs backwards.
fn put_swivel(curve: Curve, centre: vec2f, before: vec2f, after: vec2f) {
    let outer = outer_turn(before, after, ARC);
    let count = swivel_lines(curve, outer);
    let first = allocate(LINES, 2u * count);
    let ahead = vec2f(-outer.start.y, outer.start.x);
    let step = angle_of(outer) / f32(count);
    var u = outer.start;
    for (var line = 1u; line <= count; line++) {
        let v = select(on_rim(outer.start, ahead, line, step), outer.end, line == count);
        put_pair(curve, first + 2u * (line - 1u), centre, u, centre, v);
        u = v;
    }
}
{% else %}
// Turns the pen on the spot. Unlike a join, it sweeps the inside of the corner too.
fn put_swivel(curve: Curve, centre: vec2f, before: vec2f, after: vec2f) {
    let outer = outer_turn(before, after, ARC);
    let arc = swivel_lines(curve, outer);
    // Under a thin pen, that overlap would darken the stroke by more than it fills.
    let parts = select(2u, 4u, pen_pixels(curve) > 1.0);
    var first = allocate(LINES, parts / 2u * (arc + 2u));
    for (var part = 0u; part < parts; part++) {
        var turn = outer;
        var count = arc;
        if part % 2u == 1u {
            turn = Turn(-outer.end, -outer.start, PIVOT);
            count = 2u;
        } else if part == 2u {
            turn = Turn(-outer.start, -outer.end, ARC);
        }
        put_turn(curve, centre, turn, first, count);
        first += count;
    }
}
{% endif %}

// Both sides of one step, as the lines `first` and `first + 1`.
fn put_sides(curve: Curve, step: u32, first: u32, a: vec2f, b: vec2f) {
    let normals = array(normal_at(curve, step), normal_at(curve, step + 1u));
    let dt = 1.0 / f32(curve.steps);
    let chord = (tangent(curve, (f32(step) + 0.5) * dt) + curve.d * (dt * dt / 4.0)) * dt;
    let across = normal_to(chord);
    // Round a cusp, or a bend tighter than the pen, a side would run backwards and cut a hole. The
    // step is then a rectangle, with the pen swivelling at each end. A folded stroke keeps that
    // hole, and swivels only to keep the rim round.
    let least = 1.0 - arc_step(curve) * arc_step(curve) / 2.0;
    let gentle = min(dot(normals[0], across), dot(normals[1], across)) >= least
        && (abs(dot(normals[1] - normals[0], chord)) * curve.radius <= dot(chord, chord)
            {{- " || dot(normals[0], normals[1]) >= least" if folded else "" }});
    let u = select(across, normals[0], gentle);
    let v = select(across, normals[1], gentle);
    put_pair(curve, first, a, u, b, v);
    if !gentle {
        for (var end = 0u; end < 2u; end++) {
            let far = end == 1u;
            let before = select(normals[0], across, far);
            put_swivel(curve, select(a, b, far), before, select(across, normals[1], far));
        }
    }
}
