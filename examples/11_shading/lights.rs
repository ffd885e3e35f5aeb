//! One light, and the three terms that it makes, summed above and apart below. Drag the light, and both
//! the diffuse and the specular term move; turn the camera, and only the highlights slide over the surface.

use std::{f32::consts::TAU, ops::Range};

use glclassic::{
    app::prelude::*,
    cg::{Bvh, Lamp, Material, Ray, Spot, Vertex, trace::Camera},
};

use super::probe::Probe;

pub const SCENE: Scene = Scene::new::<Lights>(
    "lights",
    "Lights and materials",
    "Colour = ka·Ia + kd·I·max(0, n·l) + ks·I·max(0, n·h)^p, where h lies halfway between l, towards the light, and \
     v, towards the eye. Click a surface to see these vectors and each term's value. There is no highlight where \
     n·l ≤ 0. The I of a point light may fall as 1/r², and a spot confines it to a cone. Two-sided lighting turns \
     the normal round on back faces, such as the inside of the bowl.",
);

const fn material(color: Vec3, specular: Vec3, shininess: f32) -> Material {
    Material { ambient: color, diffuse: color, specular, shininess }
}

const PLASTIC: Material = material(palette::RED, Vec3::splat(0.8), 60.0);
/// A metal scatters little, and tints its highlights.
const GOLD: Material = material(vec3(0.55, 0.38, 0.1), vec3(1.0, 0.8, 0.35), 16.0);
const CHALK: Material = material(palette::INK, Vec3::ZERO, 1.0);
/// Its outside and its inside.
const BOWL: [Material; 2] =
    [material(palette::BLUE, Vec3::splat(0.5), 40.0), material(palette::YELLOW, Vec3::splat(0.5), 40.0)];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Directional,
    Point,
    Spot,
}

/// A display list, and its triangles for the probe's ray.
struct Part {
    list: u32,
    mesh: Mesh,
    bvh: Bvh,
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
    /// The floor, the teapot with the ball, and the bowl.
    parts: Vec<Part>,
    /// The probe lies on the first surface that the eye sees towards this point.
    probe: Vec3,
    /// Where the left button went down, and where it came up again if it has not moved.
    press: Option<Vec2>,
    click: Option<Vec2>,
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
            parts: Vec::new(),
            probe: vec3(-0.22, 1.08, 0.82),
            press: None,
            click: None,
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

fn compile(gl: &mut Gl, mesh: Mesh) -> Part {
    let (list, mesh) = (gl.gen_lists(1), mesh.triangulated());
    gl.new_list(list, ListMode::Compile);
    shapes::solid(gl, &mesh);
    gl.end_list();
    Part { list, bvh: Bvh::new(&mesh), mesh }
}

fn moved(mesh: Mesh, to: Vec3) -> Mesh {
    mesh.transformed(Mat4::from_translation(to))
}

fn squares() -> [Vec3; 2] {
    [palette::MUTED, 0.55 * palette::MUTED]
}

/// The scene is wide, so a narrow viewport needs a greater field of view.
fn widened(gl: &mut Gl, degrees: f32) -> f32 {
    degrees * (1.6 / stage::aspect(gl)).clamp(1.0, 1.6)
}

impl Lights {
    /// The teapot, or a user's model in its place, and the ball.
    fn compile_solids(&self, gl: &mut Gl) -> Part {
        let mesh = self.file.mesh(1.4).unwrap_or_else(|| Mesh::teapot(10));
        let foot = mesh.vertices.iter().map(|vertex| vertex.position.y).fold(0.0, f32::min);
        let ball = moved(Mesh::sphere(0.7, 64, 32), vec3(-2.6, 0.7, 0.6));
        compile(gl, moved(mesh, vec3(-0.1, -foot, 0.0)).joined(ball))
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

    fn texture_matrix(&self) -> Mat4 {
        Mat4::from_rotation_z(TAU / 8.0) * Mat4::from_scale(Vec3::splat(self.tiles / 2.0))
    }

    /// Lights the first surface on a ray from the eye.
    fn probe_along(&self, ray: Ray) -> Option<Probe> {
        let hits = self.parts.iter().enumerate();
        let hits =
            hits.filter_map(|(index, part)| Some((index, &part.mesh, part.bvh.cast(ray, 0.0..f32::MAX)?)));
        let (index, mesh, hit) = hits.min_by(|a, b| a.2.t.total_cmp(&b.2.t))?;
        let is_back = self.two_sided && mesh.area_vector(&hit.corners).dot(ray.direction) > 0.0;
        let material = [CHALK, self.material, BOWL[usize::from(is_back)]][index];
        let light = |Vertex { position, normal, .. }| {
            // Without a local viewer, v is the same everywhere.
            let v = self.orbit.eye() - if self.local_viewer { position } else { self.orbit.target };
            let n = if is_back { -normal } else { normal };
            Probe::new(material, self.ambient, self.lamp(), position, n, v.normalize())
        };
        let mut probe = light(hit.vertex(mesh));
        if !self.per_pixel {
            probe.blend(hit.corners.map(|corner| light(mesh.vertices[corner])), hit.weights);
        }
        if index == 0 && self.filter.is_some() {
            let square =
                (2.0 * self.texture_matrix().transform_point3(hit.vertex(mesh).uv.extend(0.0))).floor();
            // The image's first row is the texture's last.
            probe.texel = Some(squares()[(square.x + 1.0 - square.y).rem_euclid(2.0) as usize]);
        }
        Some(probe)
    }

    /// Moves the probe to a surface that was clicked in the present viewport.
    fn follow_click(&mut self, gl: &mut Gl) {
        let (corner, size) = stage::viewport(gl);
        let camera = Camera::new(gl.matrix(MatrixMode::Projection), gl.matrix(MatrixMode::Modelview));
        if let Some(place) = self.click.take().map(|click| (click - corner) / size)
            && place == place.clamp(Vec2::ZERO, Vec2::ONE)
            && let Some(probe) = self.probe_along(camera.ray(place).0)
        {
            self.probe = probe.point;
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
        let [floor, solids, bowl] = [0, 1, 2].map(|index| self.parts[index].list);
        gl.push_attrib(AttribMask::ENABLE);
        if self.per_pixel {
            gl.enable(Capability::PerPixelLighting);
        }
        set_material(gl, Face::FrontAndBack, self.material);
        gl.call_list(solids);
        set_material(gl, Face::Front, BOWL[0]);
        set_material(gl, Face::Back, BOWL[1]);
        gl.call_list(bowl);

        if let Some(filter) = self.filter {
            gl.enable(Capability::Texture2D);
            gl.bind_texture(TextureTarget::Texture2D, self.texture);
            gl.tex_parameter(TextureTarget::Texture2D, TexParam::MinFilter, filter);
        }
        gl.matrix_mode(MatrixMode::Texture);
        gl.load_matrix(self.texture_matrix());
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
            knobs.vector("aim", &mut self.aim, -8.0..=8.0);
        }
        knobs.vector("probe", &mut self.probe, -8.0..=8.0);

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
        let bowl = moved(bowl.transformed(Mat4::from_rotation_x(-70_f32.to_radians())), vec3(2.4, 0.8, 1.0));
        self.parts = vec![compile(gl, floor), self.compile_solids(gl), compile(gl, bowl)];
        self.texture = texture::from_image(gl, &texture::checkerboard(2, squares()));
        gl.enable(Capability::DepthTest);
        gl.enable(Capability::Lighting);
        gl.enable(Light::L0);
    }

    fn mouse(&mut self, _: &mut Gl, glut: &mut Glut, button: Button, down: bool, at: Vec2) {
        let press = std::mem::replace(&mut self.press, (down && button == Button::Left).then_some(at));
        if press.is_some_and(|press| press.distance(at) < 3.0 * glut.scale()) {
            self.click = Some(glut.flip(at));
            glut.post_redisplay();
        }
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        if self.file.update(glut) {
            gl.delete_lists(self.parts[1].list, 1);
            self.parts[1] = self.compile_solids(gl);
        }
        stage::clear(gl);
        let mut sidebar = Sidebar::open(gl, glut, 0.3);
        // The panes share what the sidebar leaves.
        let Vec2 { x: width, y: height } = stage::viewport(gl).1 / glut.size();
        let pane = |gl: &mut Gl, across: Range<f32>, up: Range<f32>| {
            let y = |up: f32| 1.0 - height * (1.0 - up);
            stage::pane(gl, width * across.start..width * across.end, y(up.start)..y(up.end));
        };
        let main_pane = |gl: &mut Gl| pane(gl, 0.0..1.0, 0.32..1.0);
        self.orbit.steer(gl, glut);
        main_pane(gl);
        self.orbit.field_of_view = widened(gl, 35.0);
        self.orbit.load_projection(gl);
        self.orbit.load_view(gl);
        glut.drag(gl, &mut self.position);
        if self.kind == Kind::Spot {
            glut.drag(gl, &mut self.aim);
        }
        self.follow_click(gl);

        // The state panel opens on the first of the largest draws, so the sum comes before its parts.
        self.look(gl, self.orbit, [1.0; 3]);
        self.draw(gl);

        let mut close_up = self.orbit;
        close_up.target.y -= 0.2;
        for (index, name) in ["ambient", "diffuse", "specular"].into_iter().enumerate() {
            let across = index as f32 / 3.0 + 0.005..(index + 1) as f32 / 3.0 - 0.005;
            pane(gl, across.clone(), 0.06..0.31);
            close_up.field_of_view = widened(gl, 33.0);
            self.look(gl, close_up, Vec3::AXES[index].into());
            self.draw(gl);
            pane(gl, across, 0.0..0.06);
            glut.text(gl, Place::Center, name, palette::INK);
        }

        let probe = self.probe_along(Ray::new(self.orbit.eye(), self.probe - self.orbit.eye()));
        gl.disable(Capability::DepthTest);
        if let Some(probe) = &probe {
            sidebar.inset(gl);
            probe.draw_from_side(gl, glut);
            probe.describe(&mut sidebar);
        } else {
            sidebar.heading("Click a surface to probe it");
        }
        sidebar.draw(gl, glut);

        main_pane(gl);
        self.look(gl, self.orbit, [1.0; 3]);
        glut.text(gl, Place::TopLeft, "The sum", palette::INK);
        probe.into_iter().for_each(|probe| probe.draw(gl, glut));
        gl.enable(Capability::DepthTest);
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
        gl.swap_buffers();
    }
}
