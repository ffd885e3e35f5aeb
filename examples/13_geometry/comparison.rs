//! A mesh before and after an algorithm, side by side or one above the other, with what has changed.

use glclassic::{
    app::prelude::*,
    cg::{
        Bounds,
        geometry::{Deviation, HalfEdgeMesh, MeshError, Repairs},
    },
};

pub struct Comparison {
    meshes: [Mesh; 2],
    captions: [String; 2],
    summary: String,
    repairs: Repairs,
}

impl Comparison {
    pub fn new(surfaces: [&HalfEdgeMesh; 2]) -> Result<Self, MeshError> {
        let meshes = surfaces.map(HalfEdgeMesh::to_mesh);
        let Deviation { rms, max, .. } = Deviation::between(&meshes[0], &meshes[1])?;
        let percent = 100.0 / Bounds::of(meshes[0].triangles().flatten()).size().max_element();
        let caption = |side: usize| {
            let characteristic = surfaces[side].topology().euler_characteristic();
            format!("{} triangles,  V − E + F = {characteristic}", meshes[side].triangles().count())
        };
        Ok(Self {
            captions: [0, 1].map(caption),
            summary: format!(
                "The surface moved by {:.2}% of its size (rms), and {:.2}% at most",
                percent * rms,
                percent * max
            ),
            repairs: surfaces[0].repairs(),
            meshes: meshes.map(|mesh| mesh.faceted()),
        })
    }

    /// Hands both meshes to GL.
    pub fn exhibit(&self, gl: &mut Gl, exhibits: &mut [Exhibit; 2]) {
        exhibits.iter_mut().zip(&self.meshes).for_each(|(exhibit, mesh)| exhibit.set(gl, mesh));
    }

    /// Draws both into the window above the share `floor` of its height.
    pub fn draw(
        &self,
        gl: &mut Gl,
        glut: &mut Glut,
        orbit: &Orbit,
        exhibits: &[Exhibit; 2],
        edges: bool,
        floor: f32,
    ) {
        gl.line_width(glut.scale());
        let middle = floor.midpoint(1.0);
        let panes = if glut.size().x < (1.0 - floor) * glut.size().y {
            [(0.0..1.0, middle..1.0), (0.0..1.0, floor..middle)]
        } else {
            [(0.0..0.5, floor..1.0), (0.5..1.0, floor..1.0)]
        };
        for (side, (across, up)) in panes.into_iter().enumerate() {
            let color = [palette::MUTED, palette::TEAL][side];
            stage::pane(gl, across, up);
            orbit.load_projection(gl);
            orbit.load_view(gl);
            gl.with_attribs(AttribMask::ENABLE, |gl| {
                stage::studio_lights(gl);
                exhibits[side].draw(gl, color, edges);
            });
            glut.text(
                gl,
                Place::Top,
                &self.captions[side],
                palette::themed(color).lerp(palette::themed(palette::INK), 0.4),
            );
        }
        stage::pane(gl, 0.0..1.0, 0.0..1.0);
        glut.text(gl, Place::Bottom, &self.summary, palette::INK);
        if self.repairs != Repairs::default() {
            let style = Style::from(palette::MUTED).size(13.0).offset([0.0, -22.0]);
            glut.text(gl, Place::TopLeft, &format!("Mended first; {}", self.repairs), style);
        }
    }
}
