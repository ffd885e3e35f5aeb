//! Cubic curves that pass through their points.

use super::Point;

/// The cubic from one end to the other as `t` goes from 0 to 1, with these derivatives there.
pub fn hermite<P: Point>([from, to]: [P; 2], [leaving, arriving]: [P; 2], t: f32) -> P {
    let s = 1.0 - t;
    from * (s * s * (1.0 + 2.0 * t)) + to * (t * t * (1.0 + 2.0 * s)) + (leaving * s - arriving * t) * (s * t)
}

/// The Catmull–Rom spline, which passes point i at `t` = i. Its derivative there is half the way from the
/// point before to the one after; at an end, it is the way to the neighbour.
///
/// # Panics
/// If there are fewer than two points.
pub fn catmull_rom<P: Point>(points: &[P], t: f32) -> P {
    assert!(points.len() >= 2, "a Catmull–Rom spline needs two points");
    let tangent = |at: usize| {
        let (before, after) = (at.saturating_sub(1), (at + 1).min(points.len() - 1));
        (points[after] - points[before]) * (1.0 / (after - before) as f32)
    };
    let first = (t as usize).min(points.len() - 2);
    hermite([points[first], points[first + 1]], [tangent(first), tangent(first + 1)], t - first as f32)
}

#[cfg(test)]
mod tests {
    use glam::{Vec2, vec2};

    use super::*;

    #[test]
    fn hermite_reproduces_a_cubic() {
        let cubic = |t: f32| 2.0 * t * t * t - 5.0 * t * t + t + 3.0;
        for t in [0.0, 0.3, 0.8, 1.0] {
            assert!((hermite([cubic(0.0), cubic(1.0)], [1.0, -3.0], t) - cubic(t)).abs() < 1e-6);
        }
    }

    #[test]
    fn catmull_rom_passes_its_points_with_one_derivative_on_both_sides() {
        let points = [vec2(0.0, 0.0), vec2(1.0, 2.0), vec2(3.0, 1.0), vec2(2.0, -1.0), vec2(5.0, 0.0)];
        let curve = |t| -> Vec2 { catmull_rom(&points, t) };
        assert!((0..5).all(|at| curve(at as f32) == points[at]));
        for (at, step) in (1..4).flat_map(|at| [(at, 1e-3), (at, -1e-3)]) {
            let derivative = (curve(at as f32 + step) - points[at]) / step;
            assert!(derivative.abs_diff_eq((points[at + 1] - points[at - 1]) / 2.0, 0.02), "{derivative}");
        }
    }
}
