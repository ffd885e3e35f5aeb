//! Two maps with the same number of texels, whose edges are outlined. Turn the sun until it shines along the view:
//! the perspective has nothing to gain there, and fades.

use glclassic::app::prelude::*;

use super::props::{self, MapViewer, Solids};

pub const SCENE: Scene = Scene::new::<PerspectiveMap>(
    "perspective_map",
    "Perspective shadow maps",
    "A uniform map spreads its texels evenly over the scene, so on the screen they grow as 1/z towards the camera. A \
     perspective map first enlarges what is near the camera, across the light's rays, and so spends its texels where \
     they are seen.",
);

struct PerspectiveMap {
    orbit: Orbit,
    /// The uniform and the perspective one.
    shadows: [Shadows; 2],
    size: u32,
    outlines: bool,
    /// The sun's degrees round y, and above the horizon.
    azimuth: f32,
    elevation: f32,
    solids: Solids,
    prop: Prop,
    viewer: MapViewer,
}

impl Default for PerspectiveMap {
    fn default() -> Self {
        Self {
            orbit: Orbit::new([0.0, 0.6, 10.0], 9.0, 0.0, 20.0),
            shadows: Default::default(),
            size: 256,
            outlines: true,
            azimuth: -75.0,
            elevation: 50.0,
            solids: Solids::default(),
            prop: Prop::default(),
            viewer: MapViewer::default(),
        }
    }
}

/// An avenue of gates that runs far into the distance.
fn avenue() -> [(Mesh, Vec3); 2] {
    let gate = |row: i32| {
        let z = 9.0 - 3.5 * row as f32;
        let posts = [-1.9, 1.9].map(|x| props::column(vec3(x, 0.0, z), 0.16, 2.2, 16));
        posts.into_iter().fold(props::block(vec3(0.0, 2.2, z), vec3(4.6, 0.2, 0.36)), Mesh::joined)
    };
    let floor = props::block(vec3(0.0, -0.2, -2.0), vec3(24.0, 0.2, 38.0));
    [(floor, 0.85 * palette::INK), ((0..9).map(gate).fold(Mesh::default(), Mesh::joined), palette::RED)]
}

impl Program for PerspectiveMap {
    fn knobs(&mut self, knobs: &mut Knobs) {
        knobs.choice("map size", &mut self.size, &[("128", 128), ("256", 256), ("512", 512), ("1024", 1024)]);
        knobs.toggle("outline texels", &mut self.outlines);
        knobs.slider("sun azimuth", &mut self.azimuth, -180.0..=180.0);
        knobs.slider("sun elevation", &mut self.elevation, 10.0..=90.0);
        self.prop.knob(knobs);
    }

    fn init(&mut self, gl: &mut Gl, _: &mut Glut) {
        self.solids = Solids::new(gl, avenue());
        self.viewer = MapViewer::new(gl);
        props::dusk(gl);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        self.prop.update(gl, glut);
        stage::clear(gl);
        stage::pane(gl, 0.0..1.0, 0.0..1.0);
        self.orbit.steer(gl, glut);
        let sun = Mat4::from_rotation_y(self.azimuth.to_radians())
            * Mat4::from_rotation_x(-self.elevation.to_radians());
        for (side, (shadows, name)) in self.shadows.iter_mut().zip(["Uniform", "Perspective"]).enumerate() {
            // An upright window has one above the other.
            let (across, up) = match glut.size().y > glut.size().x {
                true => (0.0..1.0, 0.503 * (1 - side) as f32..1.0 - 0.503 * side as f32),
                false => (0.503 * side as f32..0.497 + 0.503 * side as f32, 0.0..1.0),
            };
            (shadows.size, shadows.pcf, shadows.perspective) = (self.size, 0, side == 1);
            shadows.outlines_texels = self.outlines;
            stage::pane(gl, across, up);
            self.orbit.load_projection(gl);
            self.orbit.load_view(gl);
            props::set_light(gl, Light::L0, sun.z_axis, vec3(1.0, 0.92, 0.76));
            shadows.draw(gl, [Light::L0], |gl| {
                self.solids.draw(gl);
                gl.translate([-0.4, 0.6, 12.0]);
                gl.color(palette::TEAL);
                self.prop.draw(gl, 0.8);
            });
            glut.text(gl, Place::TopLeft, &format!("{name}\n{}² texels", self.size), palette::INK);

            let (corner, size) = stage::viewport(gl);
            let inset = 0.32 * size.min_element();
            let Vec2 { x, y } = corner + size - inset;
            gl.viewport(x as i32, y as i32, inset as i32, inset as i32);
            stage::view_2d(gl, [-0.05; 2], [1.05; 2]);
            shadows.maps().iter().for_each(|map| self.viewer.show(gl, shadows, map));
        }
        gl.swap_buffers();
    }
}
