//! Back-face culling with no depth buffer. The second view looks on from the side: only the faces towards the
//! camera are left. Choose the torus or the two cubes and turn them, and far faces paint over near ones.

use glclassic::app::prelude::*;

use super::enlarged;

pub const SCENE: Scene = Scene::new::<Culling>(
    "culling",
    "Back-face culling",
    "A face is turned to the eye if n·(eye − p) > 0, and then its corners run anticlockwise on the screen. A \
     ray enters one convex solid only once, so dropping the other faces is all it needs. It can enter a torus \
     or two solids twice, and they need the depth test too.",
);

/// More normals than this would hide the model.
const MOST_ARROWS: usize = 2000;

#[derive(Clone, Copy, PartialEq)]
enum Model {
    Convex,
    Torus,
    TwoCubes,
}

impl Model {
    fn mesh(self) -> Mesh {
        let cube_at = |center: Vec3| {
            let mut cube = Mesh::cube(1.4);
            cube.vertices.iter_mut().for_each(|vertex| vertex.position += center);
            cube
        };
        match self {
            Self::Convex => Mesh::dodecahedron(),
            Self::Torus => Mesh::torus(0.55, 1.2, 6, 12).faceted(),
            Self::TwoCubes => cube_at(vec3(0.85, -0.1, 0.75)).joined(cube_at(vec3(-0.85, 0.1, -0.75))),
        }
    }
}

struct Culling {
    orbit: Orbit,
    model: Model,
    file: ModelFile,
    culling: bool,
    cull_face: Face,
    front_face: Winding,
    depth_test: bool,
    normals: bool,
}

impl Default for Culling {
    fn default() -> Self {
        Self {
            orbit: Orbit::new(Vec3::ZERO, 8.5, 62.0, 14.0),
            model: Model::Convex,
            file: ModelFile::default(),
            culling: true,
            cull_face: Face::Back,
            front_face: Winding::Ccw,
            depth_test: false,
            normals: true,
        }
    }
}

impl Culling {
    /// Whether the camera sees a face's front.
    fn is_front(&self, mesh: &Mesh, face: &[usize]) -> bool {
        mesh.faces_eye(face, self.orbit.eye()) == (self.front_face == Winding::Ccw)
    }

    /// Predicts what GL does with a face.
    fn keeps(&self, mesh: &Mesh, face: &[usize]) -> bool {
        !self.culling || self.cull_face == if self.is_front(mesh, face) { Face::Back } else { Face::Front }
    }

    fn draw_normals(&self, gl: &mut Gl, glut: &Glut, mesh: &Mesh) {
        for face in mesh.faces.iter().filter(|_| self.normals && mesh.faces.len() <= MOST_ARROWS) {
            let (center, normal) = (mesh.face_center(face), mesh.area_vector(face).normalize_or_zero());
            let color = if mesh.faces_eye(face, self.orbit.eye()) { palette::INK } else { palette::RED };
            glut.arrow(
                gl,
                center + 0.01 * normal,
                center + 0.6 * mesh.area_vector(face).length().sqrt().min(1.1) * normal,
                color,
            );
        }
    }

    /// The faces that were kept, and the edges of all, from beside the camera. Both sides of a face have the colour that
    /// the camera sees.
    fn draw_from_the_side(&self, gl: &mut Gl, glut: &mut Glut, mesh: &Mesh, kept: &Mesh) {
        let mut side = self.orbit;
        (side.yaw, side.pitch) = (side.yaw + 105.0, 12.0);
        let to_camera = (self.orbit.eye() - side.target).normalize();
        (side.target, side.distance) = (side.target + 0.7 * to_camera, 1.35 * side.distance);
        side.load_projection(gl);
        side.load_view(gl);
        gl.enable(Capability::DepthTest);
        gl.with_attribs(AttribMask::ENABLE | AttribMask::LIGHTING, |gl| {
            gl.enable(Capability::PolygonOffsetFill);
            for (is_front, color) in [(true, palette::BLUE), (false, palette::ORANGE)] {
                let mut part = kept.clone();
                part.faces.retain(|face| self.is_front(mesh, face) == is_front);
                gl.material(Face::FrontAndBack, MaterialParam::AmbientAndDiffuse, color.extend(1.0));
                shapes::solid(gl, &part);
            }
            gl.disable(Capability::Lighting);
            gl.color(palette::themed(palette::MUTED));
            shapes::wire(gl, mesh);
        });
        self.draw_normals(gl, glut, kept);
        let [tail, tip] = [3.5, 2.6].map(|distance| self.orbit.target + distance * to_camera);
        glut.arrow(gl, tail, tip, palette::YELLOW);
        glut.label(
            gl,
            tail.midpoint(tip),
            Place::Top,
            "view",
            Style::from(palette::YELLOW).offset([0.0, 4.0]),
        );
    }
}

impl Program for Culling {
    fn knobs(&mut self, knobs: &mut Knobs) {
        let models = [("convex", Model::Convex), ("torus", Model::Torus), ("two cubes", Model::TwoCubes)];
        if knobs.choice("model", &mut self.model, &models) {
            self.file.close();
        }
        self.file.knob(knobs);
        knobs.toggle("culling", &mut self.culling);
        knobs.gl_enum("cull face", &mut self.cull_face);
        knobs.gl_enum("front face", &mut self.front_face);
        knobs.toggle("depth test", &mut self.depth_test);
        knobs.toggle("normals", &mut self.normals);
    }

    fn init(&mut self, gl: &mut Gl, _: &mut Glut) {
        stage::studio_lights(gl);
        gl.disable(Capability::ColorMaterial);
        gl.light_model(LightModelParam::TwoSide, true);
        gl.material(Face::Front, MaterialParam::AmbientAndDiffuse, palette::BLUE.extend(1.0));
        gl.material(Face::Back, MaterialParam::AmbientAndDiffuse, palette::ORANGE.extend(1.0));
        gl.polygon_offset(1.0, 1.0);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        self.file.update(glut);
        let mesh = self.file.mesh(1.8).unwrap_or_else(|| self.model.mesh());
        stage::clear(gl);
        stage::pane(gl, 0.0..1.0, 0.0..1.0);
        self.orbit.steer(gl, glut);
        let mut kept = mesh.clone();
        kept.faces.retain(|face| self.keeps(&mesh, face));

        enlarged::half(gl, glut, 0);
        self.orbit.load_projection(gl);
        self.orbit.load_view(gl);
        gl.front_face(self.front_face);
        gl.cull_face(self.cull_face);
        if self.culling {
            gl.enable(Capability::CullFace);
        }
        if !self.depth_test {
            gl.disable(Capability::DepthTest);
        }
        shapes::solid(gl, &mesh);
        gl.disable(Capability::CullFace);
        self.draw_normals(gl, glut, &kept);
        glut.text(gl, Place::Top, "What the camera sees", palette::INK);
        let count = format!("{} of {} faces drawn", kept.faces.len(), mesh.faces.len());
        glut.text(gl, Place::Bottom, &count, palette::MUTED);

        enlarged::half(gl, glut, 1);
        self.draw_from_the_side(gl, glut, &mesh, &kept);
        glut.text(gl, Place::Top, "The same, from the side", palette::INK);
        glut.text(gl, Place::Bottom, "front", Style::from(palette::BLUE).offset([-26.0, 0.0]));
        glut.text(gl, Place::Bottom, "back", Style::from(palette::ORANGE).offset([26.0, 0.0]));
        gl.swap_buffers();
    }
}
