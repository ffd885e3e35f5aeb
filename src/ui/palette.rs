//! The colours that all scenes share. `color.extend(alpha)` makes four channels of one.

use std::cell::Cell;

use glam::Vec3;

const fn hex(rgb: u32) -> Vec3 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Vec3::new(red as f32 / 255.0, green as f32 / 255.0, blue as f32 / 255.0)
}

/// The colour behind everything.
pub const BACKGROUND: Vec3 = hex(0x171b24);
/// Floors, cards and insets.
pub const SURFACE: Vec3 = hex(0x232a38);
/// Grid lines and frames.
pub const GRID: Vec3 = hex(0x343d50);
/// Construction lines and lesser text.
pub const MUTED: Vec3 = hex(0x8d99ae);
/// Text and outlines.
pub const INK: Vec3 = hex(0xe9edf4);
/// Red, which also marks the x axis.
pub const RED: Vec3 = hex(0xf2656b);
/// Orange, which also marks an override.
pub const ORANGE: Vec3 = hex(0xf79d4d);
/// Yellow, which also marks lights.
pub const YELLOW: Vec3 = hex(0xf6d365);
/// Green, which also marks the y axis.
pub const GREEN: Vec3 = hex(0x7bd389);
/// Between green and blue.
pub const TEAL: Vec3 = hex(0x45c9c4);
/// Blue, which also marks the z axis.
pub const BLUE: Vec3 = hex(0x5aa2f7);
/// Between blue and pink.
pub const PURPLE: Vec3 = hex(0xa98bf5);
/// Between purple and red.
pub const PINK: Vec3 = hex(0xf285c0);

/// The colours of x, y and z.
pub const AXES: [Vec3; 3] = [RED, GREEN, BLUE];

/// A colour for the item with this index, unlike those of its neighbours.
pub fn series(index: usize) -> Vec3 {
    const SERIES: [Vec3; 8] = [BLUE, ORANGE, GREEN, RED, PURPLE, YELLOW, TEAL, PINK];
    SERIES[index % SERIES.len()]
}

/// Each colour, and what takes its place on white.
const ON_WHITE: [(Vec3, Vec3); 13] = [
    (BACKGROUND, hex(0xffffff)),
    (SURFACE, hex(0xeef1f6)),
    (GRID, hex(0xccd3df)),
    (MUTED, hex(0x5b667a)),
    (INK, hex(0x1a1f2b)),
    (RED, hex(0xd02f3a)),
    (ORANGE, hex(0xcc5f00)),
    (YELLOW, hex(0x9a7400)),
    (GREEN, hex(0x23873c)),
    (TEAL, hex(0x00827e)),
    (BLUE, hex(0x1a68d1)),
    (PURPLE, hex(0x7048d6)),
    (PINK, hex(0xc2378a)),
];

thread_local! {
    pub(super) static IS_LIGHT: Cell<bool> = const { Cell::new(false) };
}

/// What one of these colours becomes in the present theme. Any other colour stays as it is.
///
/// Text, marks and `stage::clear` do this by themselves. Use it for the flat parts of a diagram, but not for lit objects.
pub fn themed(color: Vec3) -> Vec3 {
    ON_WHITE.iter().find(|(dark, _)| *dark == color && IS_LIGHT.get()).map_or(color, |&(_, light)| light)
}
