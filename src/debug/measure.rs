//! Finds the box round what a piece of code draws.

use glam::{Mat4, Vec3, Vec4};

use crate::{gl::Machine, render::batch::Mesh, types::Topology};

pub(crate) struct Measure {
    from_eye: Mat4,
    corners: [Vec3; 2],
}

impl Measure {
    fn add(&mut self, modelview: Mat4, positions: impl Iterator<Item = Vec4>) {
        let matrix = self.from_eye * modelview;
        let places =
            positions.map(|it| matrix * it).map(|it| it.truncate() / it.w).filter(|it| it.is_finite());
        self.corners = places.fold(self.corners, |[min, max], place| [min.min(place), max.max(place)]);
    }
}

impl Machine {
    fn is_solid(&self) -> bool {
        self.pipeline.topology == Topology::Triangles && !self.inspection.suspended
    }

    pub(crate) fn measure_latest(&mut self) {
        let is_solid = self.is_solid();
        if let Some(measure) = self.observers.measure.as_mut().filter(|_| is_solid) {
            let positions = self.batch.latest_vertices().iter().map(|vertex| vertex[0]);
            measure.add(self.state.matrices.modelview.top, positions);
        }
    }

    /// A mesh in the host's memory counts with the corners of its own box.
    pub(crate) fn measure_resident(&mut self, mesh: &Mesh) {
        let is_solid = self.is_solid();
        if let Some(measure) = self.observers.measure.as_mut().filter(|_| is_solid) {
            let ends = mesh.corners();
            let corner =
                |index: usize| Vec4::new(ends[index & 1].x, ends[index >> 1 & 1].y, ends[index >> 2].z, 1.0);
            measure.add(self.state.matrices.modelview.top, (0..8).map(corner));
        }
    }
}

impl crate::gl::Gl {
    /// Runs `draw`, and gives a box round its polygons, in the space that `from_eye` leads to. Vertex shaders are
    /// taken to place vertices as fixed function does.
    pub(crate) fn measure(
        &mut self,
        from_eye: Mat4,
        draw: impl FnOnce(&mut Self),
    ) -> crate::raytracer::Bounds {
        let empty = [Vec3::INFINITY, Vec3::NEG_INFINITY];
        let outer = self.machine.observers.measure.replace(Measure { from_eye, corners: empty });
        self.machine.update_observers();
        draw(self);
        let measure = std::mem::replace(&mut self.machine.observers.measure, outer);
        self.machine.update_observers();
        let [min, max] = measure.map_or(empty, |measure| measure.corners);
        crate::raytracer::Bounds { min, max }
    }
}
