//! One light, and the three terms that it makes, summed above and apart below. Drag the light, and both
//! the diffuse and the specular term move; turn the camera, and only the highlights slide over the surface.

use std::f32::consts::TAU;

use glclassic::{
    app::prelude::*,
    cg::{Lamp, Material, Spot},
};

pub const SCENE: Scene = Scene::new::<Lights>(
    "lights",
    "Lights and materials",
    "Colour = ka·Ia + kd·I·max(0, n·l) + ks·I·max(0, n·h)^p, where h lies halfway between the ways to the \
     light and to the eye. There is no highlight where n·l ≤ 0. The I of a point light may fall as 1/r², and a spot \
     confines it to a cone. Two-sided lighting turns the normal round on back faces, such as the inside of the bowl.",
);

const fn material(color: Vec3, specular: Vec3, shininess: f32) -> Material {
    Material { ambient: color, diffuse: color, specular, shininess }
}

const PLASTIC: Material = material(palette::RED, Vec3::splat(0.8), 60.0);
/// A metal scatters little, and tints its highlights.
const GOLD: Material = material(vec3(0.55, 0.38, 0.1), vec3(1.0, 0.8, 0.35), 16.0);
const CHALK: Material = material(palette::INK, Vec3::ZERO, 1.0);

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Directional,
    Point,
    Spot,
}

struct Lights {
    orbit: Orbit,
    kind: Kind,
    position: Vec3,
    aim: Vec3,
    color: Vec3,
    ambient: f32,
    /// The light falls as 1/r to this power, and has its full strength at the distance `reach`.
    falloff: usize,
    reach: f32,
    cutoff: f32,
    exponent: f32,
    material: Material,
    two_sided: bool,
    local_viewer: bool,
    per_pixel: bool,
    filter: Option<Filter>,
    tiles: f32,
    texture: u32,
    /// The display lists of the floor, the teapot and the ball, and the bowl.
    lists: [u32; 3],
    file: ModelFile,
}

impl Default for Lights {
    fn default() -> Self {
        Self {
            orbit: Orbit::new([0.0, 0.95, 0.0], 8.0, 0.0, 20.0),
            kind: Kind::Point,
            position: vec3(-1.2, 2.8, 2.0),
            aim: vec3(0.0, 0.0, 0.3),
            color: vec3(1.0, 0.96, 0.88),
            ambient: 0.25,
            falloff: 2,
            reach: 2.9,
            cutoff: 35.0,
            exponent: 4.0,
            material: PLASTIC,
            two_sided: true,
            local_viewer: true,
            per_pixel: true,
            filter: Some(Filter::LinearMipmapLinear),
            tiles: 2.0,
            texture: 0,
            lists: [0; 3],
            file: ModelFile::default(),
        }
    }
}

fn set_material(gl: &mut Gl, face: Face, material: Material) {
    gl.material(face, MaterialParam::Ambient, material.ambient.extend(1.0));
    gl.material(face, MaterialParam::Diffuse, material.diffuse.extend(1.0));
    gl.material(face, MaterialParam::Specular, material.specular.extend(1.0));
    gl.material(face, MaterialParam::Shininess, material.shininess);
}

fn compile(gl: &mut Gl, parts: &[(Vec3, f32, Mesh)]) -> u32 {
    let list = gl.gen_lists(1);
    gl.new_list(list, ListMode::Compile);
    for (place, tilt, mesh) in parts {
        gl.with_matrix(|gl| {
            gl.translate(*place);
            gl.rotate(*tilt, Vec3::X);
            shapes::solid(gl, &mesh.clone().triangulated());
        });
    }
    gl.end_list();
    list
}

/// The scene is wide, so a narrow viewport needs a greater field of view.
fn widened(gl: &mut Gl, degrees: f32) -> f32 {
    degrees * (1.6 / stage::aspect(gl)).clamp(1.0, 1.6)
}

impl Lights {
    /// The teapot, or a user's model in its place, and the ball.
    fn compile_solids(&self, gl: &mut Gl) -> u32 {
        let mesh = self.file.mesh(1.4).unwrap_or_else(|| Mesh::teapot(10));
        let foot = mesh.vertices.iter().map(|vertex| vertex.position.y).fold(0.0, f32::min);
        let ball = (vec3(-2.6, 0.7, 0.6), 0.0, Mesh::sphere(0.7, 64, 32));
        compile(gl, &[(vec3(-0.1, -foot, 0.0), 0.0, mesh), ball])
    }

    fn lamp(&self) -> Lamp {
        let spot = Spot { direction: self.aim - self.position, cutoff: self.cutoff, exponent: self.exponent };
        Lamp {
            position: self.position.extend(f32::from(self.kind != Kind::Directional)),
            color: self.color,
            attenuation: Vec3::AXES[self.falloff] / self.reach.powi(self.falloff as i32),
            spot: (self.kind == Kind::Spot).then_some(spot),
        }
    }

    /// Sets up the camera, and the light with each of the three terms weighted by 0 or 1.
    fn look(&self, gl: &mut Gl, camera: Orbit, [ambient, diffuse, specular]: [f32; 3]) {
        camera.load_projection(gl);
        camera.load_view(gl);

        // The position and the spot's direction pass through the modelview matrix, so they follow the view.
        let lamp = self.lamp();
        let spot = lamp.spot.unwrap_or(Spot { direction: Vec3::NEG_Z, cutoff: 180.0, exponent: 0.0 });
        gl.light(Light::L0, LightParam::Position, lamp.position);
        gl.light(Light::L0, LightParam::SpotDirection, spot.direction);
        gl.light(Light::L0, LightParam::SpotCutoff, spot.cutoff);
        gl.light(Light::L0, LightParam::SpotExponent, spot.exponent);
        gl.light(Light::L0, LightParam::ConstantAttenuation, lamp.attenuation.x);
        gl.light(Light::L0, LightParam::LinearAttenuation, lamp.attenuation.y);
        gl.light(Light::L0, LightParam::QuadraticAttenuation, lamp.attenuation.z);
        gl.light(Light::L0, LightParam::Diffuse, (diffuse * lamp.color).extend(1.0));
        gl.light(Light::L0, LightParam::Specular, (specular * lamp.color).extend(1.0));
        gl.light_model(LightModelParam::Ambient, Vec3::splat(ambient * self.ambient).extend(1.0));
        gl.light_model(LightModelParam::TwoSide, self.two_sided);
        gl.light_model(LightModelParam::LocalViewer, self.local_viewer);
    }

    fn draw(&self, gl: &mut Gl) {
        let [floor, solids, bowl] = self.lists;
        gl.push_attrib(AttribMask::ENABLE);
        if self.per_pixel {
            gl.enable(Capability::PerPixelLighting);
        }
        set_material(gl, Face::FrontAndBack, self.material);
        gl.call_list(solids);
        set_material(gl, Face::Front, material(palette::BLUE, Vec3::splat(0.5), 40.0));
        set_material(gl, Face::Back, material(palette::YELLOW, Vec3::splat(0.5), 40.0));
        gl.call_list(bowl);

        if let Some(filter) = self.filter {
            gl.enable(Capability::Texture2D);
            gl.bind_texture(TextureTarget::Texture2D, self.texture);
            gl.tex_parameter(TextureTarget::Texture2D, TexParam::MinFilter, filter);
        }
        gl.matrix_mode(MatrixMode::Texture);
        gl.load_identity();
        gl.rotate(45.0, Vec3::Z);
        gl.scale(Vec3::splat(self.tiles / 2.0));
        gl.matrix_mode(MatrixMode::Modelview);
        set_material(gl, Face::FrontAndBack, CHALK);
        gl.call_list(floor);
        gl.pop_attrib();
    }
}

impl Program for Lights {
    fn knobs(&mut self, knobs: &mut Knobs) {
        let kinds = [("directional", Kind::Directional), ("point", Kind::Point), ("spot", Kind::Spot)];
        knobs.choice("light", &mut self.kind, &kinds);
        knobs.vector("position", &mut self.position, -8.0..=8.0);
        knobs.color("color", &mut self.color);
        knobs.slider("ambient light", &mut self.ambient, 0.0..=1.0);
        if self.kind != Kind::Directional {
            knobs.choice("falloff", &mut self.falloff, &[("none", 0), ("linear", 1), ("inverse square", 2)]);
            knobs.slider("reach", &mut self.reach, 1.0..=8.0);
        }
        if self.kind == Kind::Spot {
            knobs.slider("spot cutoff", &mut self.cutoff, 1.0..=90.0);
            knobs.slider("exponent", &mut self.exponent, 0.0..=128.0);
        }

        self.file.knob(knobs);

        knobs.heading("Material");
        for (name, preset) in [("plastic", PLASTIC), ("gold", GOLD), ("chalk", CHALK)] {
            if knobs.button(name) {
                self.material = preset;
            }
        }
        knobs.color("ambient", &mut self.material.ambient);
        knobs.color("diffuse", &mut self.material.diffuse);
        knobs.color("specular", &mut self.material.specular);
        knobs.slider("shininess", &mut self.material.shininess, 0.0..=128.0);

        knobs.heading("Light model");
        knobs.toggle("two sided", &mut self.two_sided);
        knobs.toggle("local viewer", &mut self.local_viewer);
        knobs.toggle("per pixel", &mut self.per_pixel);

        knobs.heading("Floor");
        let filters = [
            ("mipmapped", Some(Filter::LinearMipmapLinear)),
            ("linear", Some(Filter::Linear)),
            ("nearest", Some(Filter::Nearest)),
            ("off", None),
        ];
        knobs.choice("texture", &mut self.filter, &filters);
        knobs.log_slider("tiles", &mut self.tiles, 0.5..=16.0);
    }

    fn init(&mut self, gl: &mut Gl, _: &mut Glut) {
        // Lighting at vertices needs a floor with many of them.
        let mut floor = Mesh::surface(96, 32, |at| {
            let spoke = Vec2::from_angle(TAU * at.x.fract()) * 5.0 * at.y;
            (vec3(spoke.x, 0.0, spoke.y), Vec3::Y)
        });
        floor.vertices.iter_mut().for_each(|vertex| vertex.uv = vec2(vertex.position.x, vertex.position.z));
        let mut bowl = Mesh::sphere(0.8, 48, 24);
        bowl.faces.truncate(bowl.faces.len() / 2);
        self.lists = [
            compile(gl, &[(Vec3::ZERO, 0.0, floor)]),
            self.compile_solids(gl),
            compile(gl, &[(vec3(2.4, 0.8, 1.0), -70.0, bowl)]),
        ];
        self.texture =
            texture::from_image(gl, &texture::checkerboard(2, [palette::MUTED, 0.55 * palette::MUTED]));
        gl.enable(Capability::DepthTest);
        gl.enable(Capability::Lighting);
        gl.enable(Light::L0);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        if self.file.update(glut) {
            gl.delete_lists(self.lists[1], 1);
            self.lists[1] = self.compile_solids(gl);
        }
        let main_pane = |gl: &mut Gl| stage::pane(gl, 0.0..1.0, 0.32..1.0);
        stage::clear(gl);
        stage::pane(gl, 0.0..1.0, 0.0..1.0);
        self.orbit.steer(gl, glut);
        main_pane(gl);
        self.orbit.field_of_view = widened(gl, 35.0);
        self.orbit.load_projection(gl);
        self.orbit.load_view(gl);
        glut.drag(gl, &mut self.position);
        if self.kind == Kind::Spot {
            glut.drag(gl, &mut self.aim);
        }

        // The state panel opens on the first of the largest draws, so the sum comes before its parts.
        self.look(gl, self.orbit, [1.0; 3]);
        self.draw(gl);

        let mut close_up = self.orbit;
        close_up.target.y -= 0.2;
        for (index, name) in ["ambient", "+ diffuse", "+ specular"].into_iter().enumerate() {
            let across = index as f32 / 3.0 + 0.005..(index + 1) as f32 / 3.0 - 0.005;
            stage::pane(gl, across.clone(), 0.06..0.31);
            close_up.field_of_view = widened(gl, 26.0);
            self.look(gl, close_up, Vec3::AXES[index].into());
            self.draw(gl);
            stage::pane(gl, across, 0.0..0.06);
            glut.text(gl, Place::Center, name, palette::INK);
        }

        main_pane(gl);
        self.look(gl, self.orbit, [1.0; 3]);
        match self.kind {
            Kind::Directional => glut.arrow(gl, self.position, 0.6 * self.position, palette::YELLOW),
            Kind::Point => glut.dashed(gl, self.position, self.position.with_y(0.0), palette::YELLOW),
            Kind::Spot => {
                glut.dashed(gl, self.position, self.aim, palette::YELLOW);
                glut.handle(gl, self.aim, palette::ORANGE);
            }
        }
        glut.handle(gl, self.position, palette::YELLOW);
        glut.label(gl, self.position, Place::Left, "light", Style::from(palette::YELLOW).offset([-8.0, 0.0]));
        glut.text(gl, Place::TopLeft, "The sum", palette::INK);
        gl.swap_buffers();
    }
}
