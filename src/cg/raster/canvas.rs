//! A picture in memory.

use std::ops::{Index, IndexMut};

use glam::{IVec2, UVec2};

/// A value for each pixel from (0, 0) at the lower left. Indexing outside it panics.
#[derive(Clone, Debug, PartialEq)]
pub struct Canvas<T> {
    size: UVec2,
    values: Vec<T>,
}

fn pixels(size: UVec2) -> impl Iterator<Item = IVec2> {
    (0..size.y as i32).flat_map(move |y| (0..size.x as i32).map(move |x| IVec2::new(x, y)))
}

impl<T> Canvas<T> {
    /// One with the same value everywhere.
    pub fn filled(size: UVec2, value: T) -> Self
    where
        T: Clone,
    {
        Self { size, values: vec![value; size.x as usize * size.y as usize] }
    }

    /// One whose values are asked for row by row.
    pub fn from_fn(size: UVec2, value: impl FnMut(IVec2) -> T) -> Self {
        Self { size, values: pixels(size).map(value).collect() }
    }

    /// Its width and height.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// Its pixels, row by row from the bottom.
    pub fn pixels(&self) -> impl Iterator<Item = IVec2> + use<T> {
        pixels(self.size)
    }

    /// Its values, in the order of its [pixels](Self::pixels).
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The same, to change them.
    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    /// Another of this size, with a function of each value.
    pub fn map<U>(&self, value: impl FnMut(&T) -> U) -> Canvas<U> {
        Canvas { size: self.size, values: self.values.iter().map(value).collect() }
    }

    /// A pixel's value, unless it lies outside.
    pub fn get_mut(&mut self, pixel: IVec2) -> Option<&mut T> {
        self.place(pixel).map(|place| &mut self.values[place])
    }

    fn place(&self, IVec2 { x, y }: IVec2) -> Option<usize> {
        // Negative coordinates wrap round to ones far outside.
        let inside = (x as u32) < self.size.x && (y as u32) < self.size.y;
        inside.then(|| y as usize * self.size.x as usize + x as usize)
    }
}

impl<T> Index<IVec2> for Canvas<T> {
    type Output = T;

    fn index(&self, pixel: IVec2) -> &T {
        &self.values[self.place(pixel).expect("the pixel lies on the canvas")]
    }
}

impl<T> IndexMut<IVec2> for Canvas<T> {
    fn index_mut(&mut self, pixel: IVec2) -> &mut T {
        self.get_mut(pixel).expect("the pixel lies on the canvas")
    }
}
