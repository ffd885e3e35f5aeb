//! B-splines. With homogeneous control points they are NURBS.

use glam::{Vec3, Vec4};

use super::{Knots, Point, lerp, weighted};

/// A chain of polynomials, each shaped by as many consecutive control points as the order says.
#[derive(Clone, Debug, PartialEq)]
pub struct Spline<P> {
    knots: Knots,
    points: Vec<P>,
}

impl<P: Point> Spline<P> {
    /// The spline on these knots and points.
    ///
    /// # Panics
    /// Unless there are as many points as the knots [take](Knots::point_count).
    #[track_caller]
    pub fn new(knots: Knots, points: impl Into<Vec<P>>) -> Self {
        let points: Vec<P> = points.into();
        assert_eq!(points.len(), knots.point_count(), "the points given, and those that the knots take");
        Self { knots, points }
    }

    /// Its knots.
    pub fn knots(&self) -> &Knots {
        &self.knots
    }

    /// Its control points.
    pub fn points(&self) -> &[P] {
        &self.points
    }

    /// The point at `t`, by de Boor's algorithm.
    pub fn point(&self, t: f32) -> P {
        self.knots.sum(t, |index| self.points[index])
    }

    /// The derivative at `t`. At a corner it is that of the piece which starts there.
    pub fn derivative(&self, t: f32) -> P {
        self.knots.slope(t, |index| self.points[index])
    }

    /// The same curve with one more knot and one more point, by Boehm's rule. There is none if `t` lies
    /// outside the domain, or is already a knot as often as the order allows.
    pub fn with_knot(&self, t: f32) -> Option<Self> {
        let (Knots { order, values }, [start, end]) = (&self.knots, self.knots.domain());
        let span = (start..=end).contains(&t).then(|| self.knots.span(t))?;
        let divide = |index: usize| {
            let share = (t - values[index]) / (values[index + order - 1] - values[index]);
            lerp(self.points[index - 1], self.points[index], share)
        };
        let first = span + 2 - order;
        let knots = Knots::new(*order, [&values[..=span], &[t], &values[span + 1..]].concat()).ok()?;
        let new = Vec::from_iter((first..=span).map(divide));
        Some(Self { knots, points: [&self.points[..first], &new, &self.points[span..]].concat() })
    }

    /// The Bézier control points of the curve between each two `breaks`, which ascend and leave out none of
    /// the knots' [own](Knots::breaks) between them. Pieces that meet share their end bit for bit.
    pub(crate) fn bezier_pieces(&self, breaks: &[f32]) -> Vec<Vec<P>> {
        let (Knots { order, values }, mut pieces) = (&self.knots, Vec::<Vec<P>>::new());
        for ends in breaks.windows(2) {
            let span = self.knots.span(ends[0]);
            let control = |index| {
                self.knots.blossom(span, &self.points[span + 1 - order..=span], |rung| {
                    ends[usize::from(rung <= index)]
                })
            };
            let mut piece = Vec::from_iter((0..*order).map(control));
            // A knot that comes as often as the order breaks the curve.
            if let Some(before) = pieces.last().filter(|_| values[span + 1 - order] != ends[0]) {
                piece[0] = before[order - 1];
            }
            pieces.push(piece);
        }
        pieces
    }
}

impl Knots {
    /// The span of `t`, and the only control points that count there.
    fn local<P>(&self, t: f32, point: impl Fn(usize) -> P) -> (usize, Vec<P>) {
        let span = self.span(t);
        (span, (span + 1 - self.order..=span).map(point).collect())
    }

    /// Σ Nᵢ(t) Pᵢ.
    pub(crate) fn sum<P: Point>(&self, t: f32, point: impl Fn(usize) -> P) -> P {
        let (span, points) = self.local(t, point);
        self.blossom(span, &points, |_| t)
    }

    /// That sum's derivative: the last edge of the ladder is the tangent.
    pub(crate) fn slope<P: Point>(&self, t: f32, point: impl Fn(usize) -> P) -> P {
        let ((span, points), degree) = (self.local(t, point), self.order - 1);
        let [from, to] = [span, span + 1].map(|index| self.values[index]);
        let [start, end] =
            [from, to].map(|last| self.blossom(span, &points, |rung| if rung == degree { last } else { t }));
        (end - start) * (degree as f32 / (to - from))
    }

    /// De Boor's ladder on the points of one span, where each rung, from 1, may divide at a parameter of its own.
    fn blossom<P: Point>(&self, span: usize, points: &[P], parameter: impl Fn(usize) -> f32) -> P {
        let (order, mut ladder) = (self.order, points.to_vec());
        let knots = &self.values[span + 1 - order..];
        for rung in 1..order {
            for index in (rung..order).rev() {
                let (from, to) = (knots[index], knots[index + order - rung]);
                ladder[index] =
                    lerp(ladder[index - 1], ladder[index], (parameter(rung) - from) / (to - from));
            }
        }
        ladder[order - 1]
    }
}

impl Spline<Vec4> {
    /// The unit circle about z, anticlockwise from +x as `t` goes from 0 to 1: nine points on a square,
    /// whose corners weigh √½.
    pub fn circle() -> Self {
        let point = |index: usize| {
            let [x, y] =
                [index, index + 6].map(|index| [1.0, 1.0, 0.0, -1.0, -1.0, -1.0, 0.0, 1.0][index % 8]);
            weighted(Vec3::new(x, y, 0.0), [1.0, std::f32::consts::FRAC_1_SQRT_2][index % 2])
        };
        let values = vec![0.0, 0.0, 0.0, 0.25, 0.25, 0.5, 0.5, 0.75, 0.75, 1.0, 1.0, 1.0];
        Self::new(Knots { order: 3, values }, Vec::from_iter((0..9).map(point)))
    }
}

#[cfg(test)]
mod tests {
    use glam::{Vec2, vec2};

    use super::{
        super::{bezier, project, project_derivative},
        *,
    };

    const KNOTS: [f32; 11] = [-1.0, -0.5, -0.5, 0.0, 0.2, 0.2, 0.7, 1.0, 1.0, 1.5, 3.0];

    fn steps() -> impl Iterator<Item = f32> {
        (0..=50).map(|step| step as f32 / 50.0)
    }

    fn wiggle() -> Spline<Vec2> {
        let points = (0..7).map(|index| vec2(index as f32, (index as f32 * 2.3).sin()));
        Spline::new(Knots::new(4, KNOTS).unwrap(), Vec::from_iter(points))
    }

    #[test]
    fn products_of_knots_as_control_points_give_a_cubic() {
        // Marsden's identity.
        let points = (0..7).map(|index| KNOTS[index + 1..index + 4].iter().product::<f32>());
        let spline = Spline::new(Knots::new(4, KNOTS).unwrap(), Vec::from_iter(points));
        for t in steps() {
            assert!((spline.point(t) - t * t * t).abs() < 1e-6, "{t}");
            assert!((spline.derivative(t) - 3.0 * t * t).abs() < 1e-5, "{t}");
        }
    }

    #[test]
    fn the_ladder_agrees_with_the_basis() {
        let spline = wiggle();
        for t in steps() {
            let sum: Vec2 = spline.knots.basis(t).iter().zip(&spline.points).map(|(w, p)| *w * *p).sum();
            assert!(spline.point(t).abs_diff_eq(sum, 1e-5));
        }
    }

    #[test]
    fn a_new_knot_leaves_the_curve_as_it_was() {
        let spline = wiggle();
        for knot in [0.0, 0.1, 0.2, 0.9, 1.0] {
            let finer = spline.with_knot(knot).unwrap();
            assert_eq!((finer.points.len(), finer.knots.point_count()), (8, 8));
            assert!(steps().all(|t| finer.point(t).abs_diff_eq(spline.point(t), 1e-5)), "{knot}");
        }
        assert_eq!(spline.with_knot(1.2), None);
        assert_eq!(Spline::circle().with_knot(0.0), None);
    }

    #[test]
    fn bezier_pieces_are_the_curve_and_share_their_ends() {
        let (spline, breaks) = (wiggle(), [0.0, 0.2, 0.33, 0.7, 1.0]);
        let pieces = spline.bezier_pieces(&breaks);
        assert!(pieces.windows(2).all(|pair| pair[0][3] == pair[1][0]));
        for (piece, ends) in pieces.iter().zip(breaks.windows(2)) {
            assert!(
                steps().all(|t| bezier(piece, t).abs_diff_eq(spline.point(lerp(ends[0], ends[1], t)), 1e-5))
            );
        }
        let broken =
            Spline::new(Knots::new(2, [0.0, 0.0, 1.0, 1.0, 2.0, 2.0]).unwrap(), [1.0, 2.0, 5.0, 6.0]);
        assert_eq!(broken.bezier_pieces(&[0.0, 1.0, 2.0]), [[1.0, 2.0], [5.0, 6.0]]);
    }

    #[test]
    fn the_nine_point_circle_has_radius_one() {
        let circle = Spline::circle();
        assert!(project(circle.point(0.25)).abs_diff_eq(Vec3::Y, 1e-6));
        for t in steps() {
            let (point, derivative) = (circle.point(t), circle.derivative(t));
            assert!((project(point).length() - 1.0).abs() < 1e-6);
            let tangent = project_derivative(point, derivative).normalize();
            assert!(tangent.abs_diff_eq(Vec3::Z.cross(project(point)), 1e-5));
        }
    }
}
