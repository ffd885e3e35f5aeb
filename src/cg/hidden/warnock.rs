//! Warnock's subdivision of the picture.

use std::{collections::VecDeque, iter};

use glam::{IVec2, ivec2};

use super::{Step, Subject, View, view::Shape};

/// What Warnock's algorithm makes of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// No polygon reaches into it.
    Empty,
    /// One does, and is drawn.
    Single,
    /// One covers it, and lies before the others' planes at all four corners.
    Covered,
    /// None of these, so its quarters are looked at. That never befalls a single pixel.
    Split,
}

/// The corners of a square are the centres of its corner pixels, so for one pixel they fall together.
fn judge<'a>(shapes: &[&'a Shape], corners: [IVec2; 4]) -> (Verdict, Option<&'a Shape>) {
    let nearest = |corner| shapes.iter().copied().min_by(|a, b| a.depth(corner).total_cmp(&b.depth(corner)));
    let Some(front) = nearest(corners[0]) else { return (Verdict::Empty, None) };
    let leads = |corner| front.covers(corner) && nearest(corner).is_some_and(|it| it.index == front.index);
    if shapes.len() == 1 {
        (Verdict::Single, Some(front))
    } else if corners.into_iter().all(leads) {
        (Verdict::Covered, Some(front))
    } else {
        (Verdict::Split, None)
    }
}

pub(super) fn steps(view: &View) -> impl Iterator<Item = Step> {
    let shapes = Vec::from_iter(view.polygons.iter().map(|polygon| view.project(polygon)));
    let side = view.size().max_element().next_power_of_two() as i32;
    // Each square comes with the shapes that reached into its parent.
    let mut squares = VecDeque::from([(IVec2::ZERO, side, Vec::from_iter(0..shapes.len()))]);
    iter::from_fn(move || {
        let (min, side, mut reaching) = squares.pop_front()?;
        let (max, tests) = ((min + side - 1).min(view.last_pixel()), reaching.len());
        let corners = [min, ivec2(max.x, min.y), max, ivec2(min.x, max.y)];
        reaching.retain(|&shape| !shapes[shape].misses(corners));

        let (verdict, seen) = judge(&Vec::from_iter(reaching.iter().map(|&shape| &shapes[shape])), corners);
        if verdict == Verdict::Split && side > 1 {
            let quarters = [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE].map(|way| min + way * side / 2);
            let in_picture = quarters.into_iter().filter(|quarter| quarter.cmple(max).all());
            squares.extend(in_picture.map(|quarter| (quarter, side / 2, reaching.clone())));
        }
        let writes = seen.iter().flat_map(|shape| shape.pixels(min, max).map(|pixel| (pixel, shape.index)));
        let subject = Subject::Square { corner: min, side, polygons: reaching.len(), verdict };
        Some(Step { subject, tests, writes: writes.collect() })
    })
}
