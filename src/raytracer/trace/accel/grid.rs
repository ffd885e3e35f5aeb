//! Equal cells, walked as a line is drawn (Amanatides and Woo 1987).

use glam::{IVec3, Vec3};

use super::{Accelerator, Bounds, Mesh, Ray, Search, Triangle, Walk, bounds_of, edges, intersect, stretch};

/// A uniform grid. It is quick to build, but a small, detailed thing in a wide scene ends up in one cell.
pub struct Grid {
    bounds: Bounds,
    counts: IVec3,
    cells: Vec<Vec<Triangle>>,
}

fn cells_between(from: IVec3, to: IVec3) -> impl Iterator<Item = IVec3> {
    let row = move |y, z| (from.x..=to.x).map(move |x| IVec3::new(x, y, z));
    (from.z..=to.z).flat_map(move |z| (from.y..=to.y).flat_map(move |y| row(y, z)))
}

impl Grid {
    /// A grid of near cubes, with this many along its longest side.
    pub fn new(mesh: &Mesh, cells: u8) -> Self {
        let triangles: Vec<_> = mesh.triangles().collect();
        let bounds = bounds_of(&triangles);
        let counts = (f32::from(cells) * bounds.size() / bounds.size().max_element())
            .round()
            .as_ivec3()
            .max(IVec3::ONE);
        let mut grid = Self { bounds, counts, cells: vec![Vec::new(); counts.element_product() as usize] };
        for triangle in triangles {
            let Bounds { min, max } = bounds_of(&[triangle]);
            for cell in cells_between(grid.cell_at(min), grid.cell_at(max)) {
                let index = grid.index(cell);
                grid.cells[index].push(triangle);
            }
        }
        grid
    }

    fn cell_at(&self, point: Vec3) -> IVec3 {
        let place = (point - self.bounds.min) / self.bounds.size() * self.counts.as_vec3();
        place.as_ivec3().clamp(IVec3::ZERO, self.counts - 1)
    }

    fn index(&self, cell: IVec3) -> usize {
        (cell.x + self.counts.x * (cell.y + self.counts.y * cell.z)) as usize
    }

    fn bounds(&self, cell: IVec3) -> Bounds {
        Bounds::of(
            [cell, cell + 1]
                .map(|node| self.bounds.min + self.bounds.size() * node.as_vec3() / self.counts.as_vec3()),
        )
    }
}

impl Accelerator for Grid {
    fn cast(&self, ray: Ray) -> Search {
        Walk::unrecorded(self, ray)
    }

    fn follow(&self, ray: Ray, walk: &mut Walk) {
        let Some([entry, _]) = stretch(ray, self.bounds) else { return };
        let mut cell = self.cell_at(ray.at(entry));
        while cell.cmpge(IVec3::ZERO).all() && cell.cmplt(self.counts).all() {
            let bounds = self.bounds(cell);
            walk.enter(ray, bounds, &self.cells[self.index(cell)]);
            // The next cell lies beyond the side that the ray reaches first.
            let exits = Vec3::from(intersect::slabs(ray, bounds).map(|[_, exit]| exit));
            let exits = Vec3::select(ray.direction.cmpeq(Vec3::ZERO), Vec3::INFINITY, exits);
            let axis = exits.min_position();
            if walk.ends_before(exits[axis]) {
                break;
            }
            cell[axis] += if ray.direction[axis] > 0.0 { 1 } else { -1 };
        }
    }

    /// The cells that hold something are level 1.
    fn outline(&self) -> Vec<(usize, [Vec3; 2])> {
        let used = cells_between(IVec3::ZERO, self.counts - 1)
            .filter(|&cell| !self.cells[self.index(cell)].is_empty());
        edges(self.bounds, 0).chain(used.flat_map(|cell| edges(self.bounds(cell), 1))).collect()
    }
}
