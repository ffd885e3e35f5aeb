//! Implicit curves: where a function of the plane is zero.

use glam::Vec2;

/// The contour between negative and other values, by marching squares on `cells` × `cells` over the
/// rectangle from `min` to `max`. Each segment has the negative side to its left, and starts exactly where
/// another ends, or on the rectangle.
pub fn marching_squares(field: impl Fn(Vec2) -> f32, [min, max]: [Vec2; 2], cells: usize) -> Vec<[Vec2; 2]> {
    let sample = |index: usize| {
        let node = Vec2::new((index % (cells + 1)) as f32, (index / (cells + 1)) as f32);
        let at = min + (max - min) * node / cells as f32;
        (at, field(at))
    };
    let samples = Vec::from_iter((0..(cells + 1).pow(2)).map(sample));
    let mut segments = Vec::new();
    for first in (0..cells).flat_map(|row| (0..cells).map(move |column| row * (cells + 1) + column)) {
        let corners = [0, 1, cells + 2, cells + 1].map(|offset| samples[first + offset]);
        let inside = |corner: usize| corners[corner % 4].1 < 0.0;
        // From the inside corner outwards, so that both cells of a side find the very same point.
        let crossing = |from: usize, to: usize| {
            let [(from, low), (to, high)] = [corners[from % 4], corners[to % 4]];
            from.lerp(to, low / (low - high))
        };
        for exit in (0..4).filter(|&side| inside(side) && !inside(side + 1)) {
            // Where two opposite corners are inside, the middle decides whether they are joined.
            let joined = field(corners[0].0.midpoint(corners[2].0)) < 0.0;
            let sides = if joined { [1, 2, 3] } else { [3, 2, 1] }.map(|step| exit + step);
            let entry = sides.into_iter().find(|&side| !inside(side) && inside(side + 1));
            segments.extend(entry.map(|entry| [crossing(exit, exit + 1), crossing(entry + 1, entry)]));
        }
    }
    segments
}

#[cfg(test)]
mod tests {
    use super::*;

    const SQUARE: [Vec2; 2] = [Vec2::splat(-1.37), Vec2::splat(1.41)];

    #[test]
    fn a_circles_contour_is_closed_and_nears_it_with_the_square_of_the_cell() {
        let error = |cells| {
            let contour = marching_squares(|at| at.length_squared() - 1.0, SQUARE, cells);
            assert!(
                contour.iter().all(|[_, end]| contour.iter().filter(|[start, _]| start == end).count() == 1)
            );
            assert!(contour.iter().all(|[from, to]| from.perp_dot(*to) > 0.0));
            contour.iter().map(|[from, to]| (from.midpoint(*to).length() - 1.0).abs()).fold(0.0, f32::max)
        };
        let ratio = error(16) / error(64);
        assert!((12.0..20.0).contains(&ratio), "{ratio}");
    }

    #[test]
    fn a_saddle_is_split_as_its_middle_says() {
        for level in [-0.2, 0.2] {
            let contour = marching_squares(|at| at.x * at.y - level, [Vec2::NEG_ONE, Vec2::ONE], 1);
            assert_eq!(contour.len(), 2);
            assert!(contour.iter().all(|[from, to]| from.midpoint(*to).element_product() * level > 0.0));
        }
    }
}
