//! Finds the primitives that can be drawn together when each must see what those before it have drawn.

use std::ops::Range;

use glam::Vec2;

/// More would make the search, and the box round them all, cost more than a draw saves.
const MOST_TOGETHER: usize = 64;

/// The least and the greatest corner.
type Bounds = [Vec2; 2];

/// Groups boxes, in their order, so that no two in a group overlap. Gives each group with the box round it.
pub(crate) fn disjoint_groups(boxes: impl Iterator<Item = Bounds>) -> Vec<(Range<usize>, Bounds)> {
    let (mut groups, mut latest): (Vec<(Range<usize>, Bounds)>, Vec<Bounds>) = Default::default();
    for (at, [min, max]) in boxes.enumerate() {
        let overlaps = |other: &Bounds| min.cmplt(other[1]).all() && other[0].cmplt(max).all();
        match groups.last_mut().filter(|_| latest.len() < MOST_TOGETHER && !latest.iter().any(overlaps)) {
            Some((range, around)) => {
                (range.end, *around) = (at + 1, [around[0].min(min), around[1].max(max)])
            }
            None => {
                groups.push((at..at + 1, [min, max]));
                latest.clear();
            }
        }
        latest.push([min, max]);
    }
    groups
}
