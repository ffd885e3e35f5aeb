//! Five ways to find the polygon that each pixel shows, as iterators over their steps.
//!
//! All but the painter's give the picture of GL's depth test, also for polygons that pierce each other. Of
//! polygons that lie in one plane the first is seen, as under `GL_LESS`.

mod bsp;
mod polygon;
mod view;
mod warnock;

use glam::{IVec2, Vec2, ivec2};
use polygon::Polygon;
pub use view::View;
pub use warnock::Verdict;

use super::raster::Canvas;

/// An algorithm for hidden surfaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// Paints whole polygons from far to near, by the depths of their centres. That can be wrong, and no order
    /// is right for polygons that overlap in a cycle. A test compares two depths while sorting.
    Painter,
    /// Splits the polygons along each other's planes, into a tree that gives a right order for any eye. A test
    /// finds a polygon's or the eye's side of a plane.
    Bsp,
    /// Quarters the picture until each square is simple. A test holds a polygon against a square.
    Warnock,
    /// Keeps the least depth of each pixel. A test compares one fragment with it.
    ZBuffer,
    /// Sends a ray through each pixel. A test holds it against a polygon.
    RayCasting,
}

/// What a step deals with.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Subject {
    /// A polygon, or a piece of one.
    #[non_exhaustive]
    Polygon {
        /// Its place in the view's list.
        index: usize,
        /// Its corners in the picture. It has none if it is out of sight.
        outline: Vec<Vec2>,
        /// How far its centre lies beyond the near plane.
        depth: f32,
    },
    /// A square of Warnock's.
    #[non_exhaustive]
    Square {
        /// Its lower left pixel.
        corner: IVec2,
        /// Its width in pixels.
        side: i32,
        /// The number of polygons that may reach into it.
        polygons: usize,
        /// What was made of it.
        verdict: Verdict,
    },
    /// A row of rays.
    Row(i32),
}

/// A step of a [`Method`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Step {
    /// What it deals with.
    pub subject: Subject,
    /// How many tests it took. The first step also counts those of sorting, or of building the tree.
    pub tests: usize,
    /// The pixels that it writes, each with the index of a polygon.
    pub writes: Vec<(IVec2, usize)>,
}

impl Step {
    /// Makes its writes in a picture of the view's size.
    pub fn paint(&self, picture: &mut Canvas<Option<usize>>) {
        self.writes.iter().for_each(|&(pixel, index)| picture[pixel] = Some(index));
    }
}

impl Method {
    /// Its steps on a view.
    pub fn steps(self, view: &View) -> Box<dyn Iterator<Item = Step> + '_> {
        match self {
            Self::Painter => Box::new(paint_in_order(view, sorted(view))),
            Self::Bsp => {
                Box::new(paint_in_order(view, bsp::Tree::new(&view.polygons).back_to_front(view.eye())))
            }
            Self::Warnock => Box::new(warnock::steps(view)),
            Self::ZBuffer => Box::new(z_buffer(view)),
            Self::RayCasting => Box::new(cast_rays(view)),
        }
    }
}

/// Polygons from back to front, and the tests that it took to order them.
struct Order {
    polygons: Vec<Polygon>,
    tests: usize,
}

fn sorted(view: &View) -> Order {
    let (mut polygons, mut tests) = (view.polygons.clone(), 0);
    polygons.sort_by(|a, b| {
        tests += 1;
        view.depth_of(b).total_cmp(&view.depth_of(a))
    });
    Order { polygons, tests }
}

fn paint_in_order(view: &View, Order { polygons, mut tests }: Order) -> impl Iterator<Item = Step> {
    polygons.into_iter().map(move |polygon| {
        let shape = view.project(&polygon);
        let writes = shape.pixels(IVec2::ZERO, view.last_pixel()).map(|pixel| (pixel, shape.index)).collect();
        Step { subject: shape.subject(), tests: std::mem::take(&mut tests), writes }
    })
}

fn z_buffer(view: &View) -> impl Iterator<Item = Step> {
    let mut depths = Canvas::filled(view.size(), f64::INFINITY);
    view.polygons.iter().map(move |polygon| {
        let shape = view.project(polygon);
        let mut step = Step { subject: shape.subject(), tests: 0, writes: Vec::new() };
        for pixel in shape.pixels(IVec2::ZERO, view.last_pixel()) {
            step.tests += 1;
            let depth = shape.depth(pixel);
            if depth < depths[pixel] {
                depths[pixel] = depth;
                step.writes.push((pixel, shape.index));
            }
        }
        step
    })
}

fn cast_rays(view: &View) -> impl Iterator<Item = Step> {
    let size = view.size().as_ivec2();
    let cast = |pixel| {
        let ray = view.ray(pixel);
        let hits = view.polygons.iter().filter_map(|polygon| Some((polygon.hit(ray)?, polygon.index)));
        hits.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, index)| (pixel, index))
    };
    (0..size.y).map(move |y| Step {
        subject: Subject::Row(y),
        tests: size.x as usize * view.polygons.len(),
        writes: (0..size.x).filter_map(|x| cast(ivec2(x, y))).collect(),
    })
}
