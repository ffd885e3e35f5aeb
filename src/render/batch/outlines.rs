//! The edges of polygons as lines between the batch's own vertices, which spares a wireframe the way back from the host.
//!
//! The CPU transforms the positions only to decide which edges there are. The host still places them.

use glam::{Mat4, Vec4, Vec4Swizzles};

use super::{Batch, CpuState};
use crate::types::{PolygonMode, Primitive, Winding};

impl Batch {
    /// Fills in the indices, unless the outlines need more than plain lines. `clip` is only room to work in.
    pub fn index_outlines(&mut self, cpu_state: &CpuState, clip: &mut Vec<Vec4>) -> bool {
        let modes = cpu_state.polygon.visible_modes();
        let are_lines = modes.iter().flatten().all(|&mode| mode == PolygonMode::Line);
        let is_special = cpu_state.polygon.offset_line
            || cpu_state.line.stipple
            || cpu_state.widens_lines
            || cpu_state.two_sided_stencil;
        if !are_lines || is_special || cpu_state.clip_planes > 0 {
            return false;
        }
        clip.clear();
        clip.extend(self.vertices.iter().map(|[position, normal, ..]| {
            let row = &self.objects.entries[normal.w as u32 as usize..][..4];
            Mat4::from_cols(row[0], row[1], row[2], row[3]) * *position
        }));
        // A cut by the near or the far plane shows in the outline.
        if !clip.iter().all(|place| place.z.abs() < place.w) {
            return false;
        }

        let mut indices = std::mem::take(&mut self.indices);
        indices.clear();
        for run in &self.runs {
            let has_flags = matches!(run.mode, Primitive::Triangles | Primitive::Quads | Primitive::Polygon);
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
                for side in triangle.outline_order(run.mode) {
                    let (from, to) = (triangle.corners[side], triangle.corners[(side + 1) % 3]);
                    if triangle.edges[side] && (!has_flags || self.edge_flag(from)) {
                        indices.extend([from as u32, to as u32]);
                    }
                }
            });
        }
        self.indices = indices;
        true
    }
}
