//! Where text goes, and how it looks.

use glam::Vec2;

use crate::Color;

/// A part of the viewport for [`Glut::text`](crate::app::Glut::text), or a side of the point for
/// [`Glut::label`](crate::app::Glut::label).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// ↖
    TopLeft,
    /// ↑
    Top,
    /// ↗
    TopRight,
    /// ←
    Left,
    /// The middle.
    Center,
    /// →
    Right,
    /// ↙
    BottomLeft,
    /// ↓
    Bottom,
    /// ↘
    BottomRight,
}

impl Place {
    /// −1, 0 or 1 along each axis, with y up.
    pub(super) fn direction(self) -> Vec2 {
        Vec2::new(f32::from(self as u8 % 3) - 1.0, 1.0 - f32::from(self as u8 / 3))
    }
}

/// The look of text. Any colour converts to one: `Style::from(palette::INK).size(20.0)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub(super) color: Color,
    pub(super) size: f32,
    pub(super) monospace: bool,
    pub(super) offset: Vec2,
}

impl<C: Into<Color>> From<C> for Style {
    fn from(color: C) -> Self {
        Self { color: color.into(), size: 15.0, monospace: false, offset: Vec2::ZERO }
    }
}

impl Style {
    /// Sets the size in points, which is 15 at first. Lines lie 1.3 times that apart.
    pub fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }

    /// Gives all characters one width, for code and tables.
    pub fn monospace(self) -> Self {
        Self { monospace: true, ..self }
    }

    /// Moves the text right and up by so many points.
    pub fn offset(self, offset: impl Into<Vec2>) -> Self {
        Self { offset: offset.into(), ..self }
    }
}
