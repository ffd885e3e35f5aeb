//! The edges of polygons as lines between the batch's own vertices, which spares a wireframe the way back from the host.
//!
//! The CPU transforms the positions only to decide which edges there are. The host still places them.

use glam::{Mat4, Vec4, Vec4Swizzles};

use super::{Batch, CpuState, Mesh, Run, assemble::Triangle};
use crate::{
    state::Attribute,
    types::{Primitive, Topology, Winding},
};

impl Triangle {
    /// Gives the ends of each edge that shows.
    #[inline]
    fn outline(&self, run: &Run, edge_flag: impl Fn(usize) -> bool, mut each: impl FnMut([usize; 2])) {
        let has_flags = matches!(run.mode, Primitive::Triangles | Primitive::Quads | Primitive::Polygon);
        for side in self.outline_order(run.mode) {
            let (from, to) = (self.corners[side], self.corners[(side + 1) % 3]);
            if self.edges[side] && (!has_flags || edge_flag(from)) {
                each([from, to]);
            }
        }
    }
}

impl Mesh {
    /// The lines of all its polygons.
    pub fn outlined(&self) -> Self {
        let (flags, mut indices) = (self.attributes.position(Attribute::EDGE_FLAG), Vec::new());
        let vertex = |at: usize| self.elements.get(at).map_or(at, |&element| element as usize);
        let flag =
            |at| flags.is_none_or(|place| self.values[vertex(at) * self.attributes.len() + place].x != 0.0);
        for run in &self.runs {
            run.triangles(false, |it| {
                it.outline(run, flag, |ends| indices.extend(ends.map(|at| vertex(at) as u32)))
            });
        }
        Self::of(Topology::Lines, self.attributes, self.values.clone(), indices)
    }
}

impl Batch {
    /// Fills in the indices, unless the near or the far plane cuts an outline. `clip` is only room to work in.
    pub fn index_outlines(&mut self, cpu_state: &CpuState, clip: &mut Vec<Vec4>) -> bool {
        let modes = cpu_state.polygon.visible_modes();
        clip.clear();
        clip.extend(self.vertices.iter().map(|[position, normal, ..]| {
            let row = &self.objects.entries[normal.w as u32 as usize..][..4];
            Mat4::from_cols(row[0], row[1], row[2], row[3]) * *position
        }));
        if !clip.iter().all(|place| place.z.abs() < place.w) {
            return false;
        }

        let mut indices = std::mem::take(&mut self.indices);
        indices.clear();
        for run in &self.runs {
            run.triangles(false, |triangle| {
                if modes[0] != modes[1] {
                    let [a, b, c] = triangle.corners.map(|corner| clip[corner].xy() / clip[corner].w);
                    let area = (b - a).perp_dot(c - a);
                    let front =
                        if cpu_state.polygon.front_face == Winding::Ccw { area > 0.0 } else { area < 0.0 };
                    if modes[usize::from(!front)].is_none() {
                        return;
                    }
                }
                triangle.outline(
                    run,
                    |at| self.edge_flag(at),
                    |[from, to]| indices.extend([from as u32, to as u32]),
                );
            });
        }
        self.indices = indices;
        true
    }
}
