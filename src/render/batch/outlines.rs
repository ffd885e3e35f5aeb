//! The edges of polygons as lines between the batch's own vertices, which spares a wireframe the way back from the host.
//!
//! The CPU transforms the positions only to cull polygons. The host still places them.

use glam::{Mat4, Vec3A, Vec4, Vec4Swizzles};

use super::{Batch, CpuState, Mesh, Run, assemble::Triangle};
use crate::{
    state::Attribute,
    types::{Primitive, Topology, Winding},
};

impl Run {
    #[inline]
    fn has_edge_flags(&self) -> bool {
        matches!(self.mode, Primitive::Triangles | Primitive::Quads | Primitive::Polygon)
    }
}

impl Triangle {
    /// The ends of each edge that is no diagonal.
    #[inline]
    fn edges(self, run: &Run) -> impl Iterator<Item = [usize; 2]> {
        let sides = self.outline_order(run.mode).into_iter().filter(move |&side| self.edges[side]);
        sides.map(move |side| [self.corners[side], self.corners[(side + 1) % 3]])
    }
}

impl Mesh {
    /// The lines of all its polygons. If they are `flat`, that says whether they are lit by place.
    pub fn outlined(&self, flat: Option<bool>) -> Self {
        let mut models = Vec::new();
        let (flags, mut indices) = (self.attributes.position(Attribute::EDGE_FLAG), Vec::new());
        let vertex = |at: usize| self.elements.get(at).map_or(at, |&element| element as usize);
        let flag =
            |at| flags.is_none_or(|place| self.values[vertex(at) * self.attributes.len() + place].x != 0.0);
        for run in &self.runs {
            run.triangles(false, |it| {
                for ends in it.edges(run).filter(|&[from, _]| !run.has_edge_flags() || flag(from)) {
                    indices.extend(ends.map(|at| vertex(at) as u32));
                    models.extend(flat.map(|_| (indices.len() - 1, vertex(it.provoking) as u32)));
                }
            });
        }
        let lines = Self::of(Topology::Lines, self.attributes, self.values.clone(), indices);
        flat.map(|lit_by_place| lines.with_copies(models.into_iter(), lit_by_place)).unwrap_or(lines)
    }
}

impl Batch {
    /// Fills in the indices. `clip` is only room to work in.
    pub fn index_outlines(&mut self, cpu_state: &CpuState, clip: &mut Vec<Vec4>) {
        let modes = cpu_state.polygon.visible_modes();
        let culls = modes[0] != modes[1];
        clip.clear();
        if culls {
            clip.extend(self.vertices.iter().map(|[position, normal, ..]| {
                let row = &self.objects.entries[normal.w as u32 as usize..][..4];
                Mat4::from_cols(row[0], row[1], row[2], row[3]) * *position
            }));
        }
        let runs = std::mem::take(&mut self.runs);
        self.indices.clear();
        for run in &runs {
            run.triangles(false, |triangle| {
                if culls {
                    // This has the sign of the area on screen, even if a corner lies behind the eye.
                    let [a, b, c] = triangle.corners.map(|corner| Vec3A::from_vec4(clip[corner].xyww()));
                    let area = a.dot((b - a).cross(c - a));
                    let front =
                        if cpu_state.polygon.front_face == Winding::Ccw { area > 0.0 } else { area < 0.0 };
                    if modes[usize::from(!front)].is_none() {
                        return;
                    }
                }
                for [from, to] in triangle.edges(run) {
                    if !run.has_edge_flags() || self.edge_flag(from) {
                        let to = self.flat.map_or(to, |way| self.shaded_like(way, to, triangle.provoking));
                        self.indices.extend([from as u32, to as u32]);
                    }
                }
            });
        }
        self.runs = runs;
    }
}
