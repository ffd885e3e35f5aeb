//! Two mirrors by `glTexGen`, without a shader. Turn the camera: the cube map's world stays where it is, and the
//! sphere map, which is a photograph from one place, turns with you.

use glclassic::{
    app::prelude::*,
    cg::texture::{
        Texels,
        environment::{cube_direction, cube_map, panorama, sphere_direction},
    },
    glam::Mat3,
};

use super::{
    kit::{self, CORNERS, Shape},
    pictures,
};

pub const SCENE: Scene = Scene::new::<Mirrors>(
    "environment",
    "Environment maps",
    "If the world is far away, what a mirror shows depends only on the direction r = u − 2 (n·u) n, so a texture \
     can hold it. A sphere map is a picture of a mirror ball, good for one view; a cube map has six pictures, \
     good for all. Your own image is taken as a panorama.",
);

const FACES: [ImageTarget; 6] = {
    use ImageTarget::*;
    [PositiveX, NegativeX, PositiveY, NegativeY, PositiveZ, NegativeZ]
};
/// The lower left corner of each face in the unfolded cube.
const CROSS: [[f32; 2]; 6] = [[2.0, 1.0], [0.0, 1.0], [1.0, 2.0], [1.0, 0.0], [1.0, 1.0], [3.0, 1.0]];
const GENERATED: [(TexCoordName, Capability); 3] = [
    (TexCoordName::S, Capability::TextureGenS),
    (TexCoordName::T, Capability::TextureGenT),
    (TexCoordName::R, Capability::TextureGenR),
];

/// The sphere map, and the levels of the cube map.
type Maps = (Texels, Vec<[Texels; 6]>);

struct Mirrors {
    camera: Orbit,
    shape: Shape,
    file: ModelFile,
    image: ImageFile,
    mesh: Job<(Shape, u64), Mesh>,
    list: u32,
    tint: Vec3,
    /// The yaw and the pitch of the camera that took the sphere map.
    taken_from: Vec2,
    maps: Job<(u64, Vec2), Maps>,
}

impl Default for Mirrors {
    fn default() -> Self {
        let mut camera = Orbit::new([0.05, 0.0, 0.0], 2.1, 14.0, 7.0);
        camera.field_of_view = 54.0;
        Self {
            camera,
            shape: Shape::Teapot,
            file: ModelFile::default(),
            image: ImageFile::default(),
            mesh: Job::default(),
            list: 0,
            tint: Vec3::ONE,
            taken_from: vec2(camera.yaw, camera.pitch),
            maps: Job::default(),
        }
    }
}

/// Draws the six faces of the bound cube map, each corner where `place` says.
fn draw_faces(gl: &mut Gl, place: impl Fn(usize, Vec2) -> Vec3) {
    gl.enable(Capability::TextureCubeMap);
    gl.color(Vec3::ONE);
    gl.primitive(Primitive::Quads, |gl| {
        for (face, corner) in (0..6).flat_map(|face| CORNERS.map(|corner| (face, corner))) {
            gl.tex_coord(cube_direction(face, corner));
            gl.vertex(place(face, corner));
        }
    });
    gl.disable(Capability::TextureCubeMap);
}

impl Mirrors {
    fn photograph(&mut self, gl: &mut Gl, glut: &mut Glut) {
        self.image.update(glut);
        let (key, image) = ((self.image.version(), self.taken_from), self.image.image().cloned());
        let is_new = self.maps.update(glut, "Photographing", key, |(_, from), _| {
            let to_world =
                Mat3::from_rotation_y(from.x.to_radians()) * Mat3::from_rotation_x(-from.y.to_radians());
            let image = image.map(|image| Texels::from(&*image));
            let side =
                image.as_ref().map_or(256, |image| (image.size().x / 4).clamp(64, 512).next_power_of_two());
            let look = |way| image.as_ref().map_or_else(|| pictures::dusk(way), |image| panorama(image, way));
            (Texels::from_fn([side; 2], |uv| look(to_world * sphere_direction(uv))), cube_map(side, look))
        });
        if let Some((ball, levels)) = self.maps.result().filter(|_| is_new) {
            kit::upload(gl, TextureTarget::Texture2D, 0, ball);
            gl.generate_mipmap(TextureTarget::Texture2D);
            for (level, faces) in (0..).zip(levels) {
                FACES.into_iter().zip(faces).for_each(|(face, texels)| kit::upload(gl, face, level, texels));
            }
        }
    }

    fn draw_mirror(&self, gl: &mut Gl, mode: TexGenMode, to_world: Mat3) {
        self.camera.load_projection(gl);
        self.camera.load_view(gl);
        draw_faces(gl, |face, corner| {
            self.camera.eye() + 4.0 * self.camera.distance * cube_direction(face, corner)
        });

        gl.push_attrib(AttribMask::ENABLE);
        gl.enable(Capability::DepthTest);
        gl.enable(Capability::Normalize);
        let is_cube = mode == TexGenMode::ReflectionMap;
        gl.enable(if is_cube { Capability::TextureCubeMap } else { Capability::Texture2D });
        for (coordinate, generation) in GENERATED.into_iter().take(if is_cube { 3 } else { 2 }) {
            gl.tex_gen(coordinate, TexGenParam::Mode, mode);
            gl.enable(generation);
        }
        // GL makes r in eye space. The texture matrix takes it back to the world.
        gl.matrix_mode(MatrixMode::Texture);
        gl.load_matrix(if is_cube { Mat4::from_mat3(to_world) } else { Mat4::IDENTITY });
        gl.color(self.tint);
        gl.call_list(self.list);
        gl.load_identity();
        gl.matrix_mode(MatrixMode::Modelview);
        gl.pop_attrib();
    }
}

impl Program for Mirrors {
    fn knobs(&mut self, knobs: &mut Knobs) {
        self.shape.knobs(knobs, &mut self.file);
        self.image.knob(knobs);
        knobs.color("metal", &mut self.tint);
        if knobs.button("retake sphere map") {
            self.taken_from = vec2((self.camera.yaw + 180.0).rem_euclid(360.0) - 180.0, self.camera.pitch);
        }
        knobs.vector("taken from", &mut self.taken_from, -180.0..=180.0);
    }

    fn init(&mut self, gl: &mut Gl, _: &mut Glut) {
        self.list = gl.gen_lists(1);
        for target in [TextureTarget::Texture2D, TextureTarget::CubeMap] {
            kit::new_texture(gl, target, Filter::LinearMipmapLinear, Wrap::ClampToEdge);
        }
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        self.file.update(glut);
        let (key, source) = ((self.shape, self.file.version()), self.shape.source(&self.file, 20));
        if self.mesh.update(glut, "Meshing", key, |_, _| source().triangulated())
            && let Some(mesh) = self.mesh.result()
        {
            kit::compile(gl, self.list, |gl| shapes::solid(gl, mesh));
        }
        stage::pane(gl, 0.0..1.0, 0.0..1.0);
        self.camera.apply(gl, glut);
        let to_world = Mat3::from_mat4(gl.get(consts::MODELVIEW_MATRIX).mat4()).transpose();
        self.photograph(gl, glut);
        stage::clear(gl);
        if self.maps.result().is_none() {
            return gl.swap_buffers();
        }

        let mirrors = [
            (0.0..0.498, TexGenMode::SphereMap, "GL_SPHERE_MAP"),
            (0.502..1.0, TexGenMode::ReflectionMap, "GL_REFLECTION_MAP"),
        ];
        for (across, mode, name) in mirrors {
            stage::pane(gl, across, 0.26..1.0);
            self.draw_mirror(gl, mode, to_world);
            glut.text(gl, Place::TopLeft, name, Style::from(palette::INK).monospace());
        }

        stage::pane(gl, 0.0..0.5, 0.0..0.26);
        stage::view_2d(gl, [-0.08, -0.32], [1.08, 1.06]);
        gl.enable(Capability::Texture2D);
        gl.color(Vec3::ONE);
        gl.primitive(Primitive::Polygon, |gl| {
            for uv in (0..72).map(|step| 0.5 + 0.5 * Vec2::from_angle((5.0 * step as f32).to_radians())) {
                gl.tex_coord(uv);
                gl.vertex(uv);
            }
        });
        gl.disable(Capability::Texture2D);
        let style = Style::from(palette::MUTED).size(13.0);
        glut.label(gl, [0.5, 0.0], Place::Bottom, "sphere map", style);

        stage::pane(gl, 0.5..1.0, 0.0..0.26);
        stage::view_2d(gl, [-0.24, -0.96], [4.24, 3.18]);
        draw_faces(gl, |face, corner| (Vec2::from(CROSS[face]) + vec2(corner.x, 1.0 - corner.y)).extend(0.0));
        glut.label(gl, [2.0, 0.0], Place::Bottom, "cube map", style);
        gl.swap_buffers();
    }
}
