//! Knot vectors, and the B-spline basis that they define.

/// Why numbers are no knot vector. Knots count from 0.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say it")]
pub enum KnotError {
    #[error("the order is 0")]
    ZeroOrder,
    #[error("order {order} needs at least {} knots, but there are {count}", 2 * order)]
    TooFew { order: usize, count: usize },
    #[error("knot {index} is {value}")]
    NotFinite { index: usize, value: f32 },
    #[error("knot {index} is {value}, which is less than the {before} before it")]
    Decreasing { index: usize, value: f32, before: f32 },
    #[error("the spline runs from knot {first} to knot {last}, but both are {value}")]
    EmptyDomain { first: usize, last: usize, value: f32 },
    #[error("from knot {index} on, {value} comes more often than the order of {order}")]
    Repeated { index: usize, value: f32, order: usize },
}

/// An order, which is the degree plus 1, and the parameters at which a spline's polynomials join.
#[derive(Clone, Debug, PartialEq)]
pub struct Knots {
    pub(super) order: usize,
    pub(super) values: Vec<f32>,
}

impl Knots {
    /// Checks the knots of a spline with `values.len() − order` control points.
    pub fn new(order: usize, values: impl Into<Vec<f32>>) -> Result<Self, KnotError> {
        let values: Vec<f32> = values.into();
        let count = values.len();
        if order == 0 {
            Err(KnotError::ZeroOrder)
        } else if count / 2 < order {
            Err(KnotError::TooFew { order, count })
        } else if let Some(index) = values.iter().position(|value| !value.is_finite()) {
            Err(KnotError::NotFinite { index, value: values[index] })
        } else if let Some(index) = (1..count).find(|&index| values[index] < values[index - 1]) {
            Err(KnotError::Decreasing { index, value: values[index], before: values[index - 1] })
        } else if values[order - 1] == values[count - order] {
            Err(KnotError::EmptyDomain { first: order - 1, last: count - order, value: values[order - 1] })
        } else if let Some(index) = (0..count - order).find(|&index| values[index] == values[index + order]) {
            Err(KnotError::Repeated { index, value: values[index], order })
        } else {
            Ok(Self { order, values })
        }
    }

    /// Evenly spaced knots for so many points, with a domain of 0 to 1.
    ///
    /// # Panics
    /// Unless the order is from 1 to `points`.
    pub fn uniform(order: usize, points: usize) -> Self {
        assert!((1..=points).contains(&order), "{points} points make no spline of order {order}");
        let knot = |index| (index as f32 - (order - 1) as f32) / (points + 1 - order) as f32;
        Self { order, values: (0..points + order).map(knot).collect() }
    }

    /// [Uniform](Self::uniform) knots with the outer ones moved onto the domain's ends, so that the spline
    /// starts and ends on a control point.
    pub fn clamped(order: usize, points: usize) -> Self {
        let values = Self::uniform(order, points).values.iter().map(|knot| knot.clamp(0.0, 1.0)).collect();
        Self { order, values }
    }

    /// The degree plus 1: how many points shape each piece.
    pub fn order(&self) -> usize {
        self.order
    }

    /// The knots.
    pub fn values(&self) -> &[f32] {
        &self.values
    }

    /// How many control points they take.
    pub fn point_count(&self) -> usize {
        self.values.len() - self.order
    }

    /// The first and the last parameter at which the basis sums to 1.
    pub fn domain(&self) -> [f32; 2] {
        [self.values[self.order - 1], self.values[self.point_count()]]
    }

    /// The knots of the domain, each once. Between two of them the spline is one polynomial.
    pub fn breaks(&self) -> Vec<f32> {
        let mut breaks = self.values[self.order - 1..=self.point_count()].to_vec();
        breaks.dedup();
        breaks
    }

    /// The index of the knot that starts the piece with `t`, or the nearest piece. It is also the index of
    /// the last point that shapes that piece.
    pub(super) fn span(&self, t: f32) -> usize {
        let [start, end] = self.domain();
        self.values.partition_point(|&knot| knot <= t.max(start) && knot < end) - 1
    }

    /// The weight of each control point at `t`, by the recurrence of Cox and de Boor.
    pub fn basis(&self, t: f32) -> Vec<f32> {
        let (knots, span) = (&self.values, self.span(t));
        let mut weights = vec![0.0; self.point_count()];
        weights[span] = 1.0;
        for degree in 1..self.order {
            for index in span + 1 - degree..=span {
                let rising = (t - knots[index]) / (knots[index + degree] - knots[index]);
                weights[index - 1] += (1.0 - rising) * weights[index];
                weights[index] *= rising;
            }
        }
        weights
    }
}

#[cfg(test)]
mod tests {
    use super::{super::bernstein, *};

    #[test]
    fn the_uniform_cubic_basis_is_the_textbooks() {
        let (t, s) = (0.3_f32, 0.7_f32);
        let inner = |t: f32| 3.0 * t * t * t - 6.0 * t * t + 4.0;
        let expected = [0.0, s * s * s, inner(t), inner(s), t * t * t, 0.0].map(|weight| weight / 6.0);
        let basis = Knots::uniform(4, 6).basis((1.0 + t) / 3.0);
        assert!(basis.iter().zip(expected).all(|(ours, theirs)| (ours - theirs).abs() < 1e-6), "{basis:?}");
    }

    #[test]
    fn without_inner_knots_the_basis_is_bernsteins() {
        for t in [0.0, 0.4, 1.0] {
            let basis = Knots::clamped(5, 5).basis(t);
            assert!((0..5).all(|index| (basis[index] - bernstein(4, index, t)).abs() < 1e-6), "{basis:?}");
        }
    }

    #[test]
    fn errors_name_the_knot() {
        let error = |order, knots: &[f32]| Knots::new(order, knots).unwrap_err().to_string();
        assert_eq!(error(2, &[0.0, 1.0, 0.5, 2.0]), "knot 2 is 0.5, which is less than the 1 before it");
        assert_eq!(error(3, &[0.0, 0.0, 1.0, 1.0]), "order 3 needs at least 6 knots, but there are 4");
        assert_eq!(error(1, &[0.0, f32::NAN]), "knot 1 is NaN");
        assert!(error(2, &[0.0, 1.0, 1.0, 2.0]).contains("from knot 1 to knot 2"));
        assert!(error(2, &[0.0, 0.0, 1.0, 1.0, 1.0, 2.0, 2.0]).starts_with("from knot 2 on"));
    }
}
