//! Keeps text inside its viewport, and clear of the text before it.

use glam::Vec2;

/// Each text is compared with all before it, so only the first of a frame are moved.
const MOST_BOXES: usize = 256;
/// How far text may move aside, in ems. Any further, and a label would seem to name something else.
const REACH: f32 = 2.5;

/// Where a frame has drawn a text, in pixels from the lower left corner.
#[derive(Clone, Debug, PartialEq)]
pub struct TextBox {
    /// What it says.
    pub text: String,
    /// Its centre.
    pub center: Vec2,
    /// Its width and height.
    pub size: Vec2,
    /// The size of its letters.
    pub em: f32,
    /// The corners of its viewport.
    pub viewport: [Vec2; 2],
}

impl TextBox {
    /// Whether the two have pixels in common.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.would_overlap(self.center, other)
    }

    fn would_overlap(&self, center: Vec2, other: &Self) -> bool {
        // A program may draw a text twice, to give it a shadow.
        let is_twin = self.text == other.text && self.center.distance(other.center) < 0.3 * self.em;
        !is_twin && (center - other.center).abs().cmplt((self.size + other.size) / 2.0).all()
    }

    /// Moves it as little as it takes, adds it to the others, and returns its centre.
    pub(super) fn place(mut self, others: &mut Vec<Self>) -> Vec2 {
        let [low, high] = self.viewport;
        let slack = ((high - low - self.size) / 2.0 - 1.0).max(Vec2::ZERO);
        let inside = |center: Vec2| center.clamp(low.midpoint(high) - slack, low.midpoint(high) + slack);
        self.center = inside(self.center);
        if others.len() == MOST_BOXES {
            return self.center;
        }
        let is_free = |center: Vec2| !others.iter().any(|other| self.would_overlap(center, other));
        if !is_free(self.center) {
            // The nearest free place touches another text on one axis, or on both.
            let stops = |axis: usize| {
                let gap = self.em * [0.4, 0.1][axis];
                let sides = others.iter().flat_map(|other| {
                    let apart = (self.size[axis] + other.size[axis]) / 2.0 + gap;
                    [other.center[axis] - apart, other.center[axis] + apart]
                });
                let near = sides.filter(|stop| (stop - self.center[axis]).abs() <= REACH * self.em);
                Vec::from_iter(near.take(16).chain([self.center[axis]]))
            };
            let (across, up) = (stops(0), stops(1));
            let places = across.iter().flat_map(|&x| up.iter().map(move |&y| inside(Vec2::new(x, y))));
            let distance = |place: &Vec2| place.distance(self.center);
            let nearest = places.filter(|&it| is_free(it)).min_by(|a, b| distance(a).total_cmp(&distance(b)));
            self.center = nearest.unwrap_or(self.center);
        }
        others.push(self);
        others[others.len() - 1].center
    }
}
