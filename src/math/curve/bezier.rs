//! Bézier curves, over `t` from 0 to 1: as a sum of Bernstein polynomials, and by de Casteljau's ladder.

use super::{Point, lerp};

/// Σ C(n, i) tⁱ (1 − t)ⁿ⁻ⁱ Pᵢ over `count` = n + 1 points, by Horner's rule. It is exact at both ends, so
/// curves and patches that share control points there meet without a gap.
#[inline]
pub(crate) fn bernstein_sum<P: Point>(count: usize, t: f32, point: impl Fn(usize) -> P) -> P {
    let (mut sum, mut binomial, mut power) = (P::default(), 1.0_f64, 1.0);
    for index in 0..count {
        sum = sum * (1.0 - t) + point(index) * (binomial as f32 * power);
        binomial = binomial * (count - 1 - index) as f64 / (index + 1) as f64;
        power *= t;
    }
    sum
}

/// That sum's derivative: n times the curve on the differences of the points.
#[inline]
pub(crate) fn bernstein_slope<P: Point>(count: usize, t: f32, point: impl Fn(usize) -> P) -> P {
    let degree = count.saturating_sub(1);
    bernstein_sum(degree, t, |index| point(index + 1) - point(index)) * degree as f32
}

/// The weight of point `index` in a Bézier curve of this degree.
pub fn bernstein(degree: usize, index: usize, t: f32) -> f32 {
    bernstein_sum(degree + 1, t, |other| f32::from(other == index))
}

/// The point at `t` of the curve with these control points.
pub fn bezier<P: Point>(points: &[P], t: f32) -> P {
    bernstein_sum(points.len(), t, |index| points[index])
}

/// That curve's derivative at `t`.
pub fn bezier_derivative<P: Point>(points: &[P], t: f32) -> P {
    bernstein_slope(points.len(), t, |index| points[index])
}

/// The rungs of de Casteljau's ladder. The first is the control points, each next one divides the edges of
/// the one before at `t`, and the last is the point on the curve.
pub fn de_casteljau<P: Point>(points: &[P], t: f32) -> Vec<Vec<P>> {
    let next = |rung: &Vec<P>| Some(rung.windows(2).map(|edge| lerp(edge[0], edge[1], t)).collect());
    std::iter::successors(Some(points.to_vec()), next).take(points.len()).collect()
}

/// The control points of the curve's parts before and after `t`: the two sides of the ladder.
pub fn split_bezier<P: Point>(points: &[P], t: f32) -> [Vec<P>; 2] {
    let ladder = de_casteljau(points, t);
    [
        ladder.iter().map(|rung| rung[0]).collect(),
        ladder.iter().rev().map(|rung| rung[rung.len() - 1]).collect(),
    ]
}

#[cfg(test)]
mod tests {
    use glam::{Affine2, Vec2, Vec3, vec2};

    use super::{
        super::{project, project_derivative, weighted},
        *,
    };

    const POINTS: [Vec2; 5] =
        [vec2(0.0, 0.0), vec2(1.0, 3.0), vec2(2.5, -1.0), vec2(4.0, 2.0), vec2(3.0, 0.5)];

    fn steps() -> impl Iterator<Item = f32> {
        (0..=16).map(|step| step as f32 / 16.0)
    }

    #[test]
    fn weights_sum_to_one_and_have_t_as_their_mean() {
        assert!((bernstein(4, 1, 0.3) - 4.0 * 0.3 * 0.7_f32.powi(3)).abs() < 1e-7);
        for (degree, t) in [1, 3, 29].into_iter().flat_map(|degree| steps().map(move |t| (degree, t))) {
            let weights =
                (0..=degree).map(|index| (index as f32 / degree as f32, bernstein(degree, index, t)));
            let sums: Vec2 = weights.map(|(share, weight)| vec2(1.0, share) * weight).sum();
            assert!(sums.abs_diff_eq(vec2(1.0, t), 1e-5), "{degree}: {sums} at {t}");
        }
    }

    #[test]
    fn the_ladder_ends_on_the_curve_and_its_last_edge_is_the_tangent() {
        assert_eq!([bezier(&POINTS, 0.0), bezier(&POINTS, 1.0)], [POINTS[0], POINTS[4]]);
        for t in steps() {
            let ladder = de_casteljau(&POINTS, t);
            assert!(ladder[4][0].abs_diff_eq(bezier(&POINTS, t), 1e-5));
            assert!((4.0 * (ladder[3][1] - ladder[3][0])).abs_diff_eq(bezier_derivative(&POINTS, t), 1e-5));
        }
    }

    #[test]
    fn the_two_parts_of_a_split_are_the_curve() {
        let [before, after] = split_bezier(&POINTS, 0.3);
        for t in steps() {
            assert!(bezier(&before, t).abs_diff_eq(bezier(&POINTS, 0.3 * t), 1e-5));
            assert!(bezier(&after, t).abs_diff_eq(bezier(&POINTS, 0.3 + 0.7 * t), 1e-5));
        }
    }

    #[test]
    fn an_affine_map_of_the_points_is_that_map_of_the_curve() {
        let map = Affine2::from_cols(vec2(1.5, 0.4), vec2(-0.7, 0.9), vec2(3.0, -2.0));
        let moved = POINTS.map(|point| map.transform_point2(point));
        assert!(
            steps().all(|t| bezier(&moved, t).abs_diff_eq(map.transform_point2(bezier(&POINTS, t)), 1e-5))
        );
    }

    #[test]
    fn a_rational_quadratic_is_a_quarter_circle() {
        let arc = [weighted(Vec3::X, 1.0), weighted(Vec3::X + Vec3::Y, 1.0), weighted(Vec3::Y, 2.0)];
        for t in steps() {
            // These weights give the half-angle form ((1 − t²), 2t) / (1 + t²), whose speed is 2 / (1 + t²).
            let (point, scale) = (bezier(&arc, t), 1.0 + t * t);
            assert!(project(point).abs_diff_eq(Vec3::new(1.0 - t * t, 2.0 * t, 0.0) / scale, 1e-6));
            let tangent = Vec3::Z.cross(project(point)) * 2.0 / scale;
            assert!(project_derivative(point, bezier_derivative(&arc, t)).abs_diff_eq(tangent, 1e-6));
        }
    }
}
