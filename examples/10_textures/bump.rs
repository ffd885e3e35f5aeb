//! Three ways to the same cobbles. Drag the lamp, and look at the outlines: the first two balls are still round.

use std::f32::consts::{PI, TAU};

use glclassic::{
    app::prelude::*,
    cg::texture::{HeightField, Texels, tangents},
};

use super::{
    kit::{self, program},
    pictures,
};

pub const SCENE: Scene = Scene::new::<Relief>(
    "bump",
    "Bumps, normals and displacement",
    "Light shows a surface by its normals, so heights h(u, v) can be faked by n ∝ (−∂h/∂u, −∂h/∂v, 1). A bump map \
     finds those slopes at each pixel, and a normal map has them stored. Only displacement moves the vertices, \
     along the smooth normal and in proportion to h − ½, and it needs many.",
);

const TARGET: TextureTarget = TextureTarget::Texture2D;
const SIDE: u32 = 256;
/// How often the texture goes round the ball.
const REPEATS: f32 = 4.0;

/// A mesh and its tangents.
type Surface = (Mesh, Vec<Vec3>);

struct Relief {
    camera: Orbit,
    image: ImageFile,
    lamp: Vec3,
    depth: f32,
    flat: bool,
    /// The rows of the displaced mesh.
    rows: usize,
    painted: bool,
    show_normals: bool,
    /// The colours and the heights, and the normals at a depth.
    maps: Job<u64, (Texels, HeightField)>,
    normal_map: Job<(Option<u64>, f32), Texels>,
    meshes: Job<(bool, usize), [Surface; 2]>,
    /// Those of the heights, the normals and the colours.
    textures: [u32; 3],
    programs: [u32; 2],
    /// Two lists: the coarse mesh and the fine one.
    lists: u32,
}

impl Default for Relief {
    fn default() -> Self {
        Self {
            camera: Orbit::new(Vec3::ZERO, 3.95, 0.0, 0.0),
            image: ImageFile::default(),
            lamp: vec3(-2.4, 2.2, 2.6),
            depth: 0.055,
            flat: false,
            rows: 100,
            painted: true,
            show_normals: false,
            maps: Job::default(),
            normal_map: Job::default(),
            meshes: Job::default(),
            textures: [0; 3],
            programs: [0; 2],
            lists: 0,
        }
    }
}

/// A square or a ball. The ball has Mercator's coordinates, which keep the cobbles' shapes.
fn surface(flat: bool, rows: usize) -> Surface {
    let mut mesh = Mesh::surface(if flat { rows } else { 2 * rows }, rows, |at| {
        let (round, up) = (Vec2::from_angle(TAU * at.x.fract()), Vec2::from_angle(0.998 * PI * (at.y - 0.5)));
        let outwards = vec3(-round.y * up.x, up.y, -round.x * up.x);
        if flat { ((1.8 * (at - 0.5)).extend(0.0), Vec3::Z) } else { (outwards, outwards) }
    });
    for vertex in mesh.vertices.iter_mut().filter(|_| !flat) {
        vertex.uv = REPEATS * vec2(vertex.uv.x, vertex.position.y.atanh() / TAU);
    }
    let tangents = tangents(&mesh);
    (mesh, tangents)
}

fn draw_surface(gl: &mut Gl, (mesh, tangents): &Surface) {
    gl.primitive(Primitive::Triangles, |gl| {
        for index in mesh.faces.iter().flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| quad[corner])) {
            gl.normal(mesh.vertices[index].normal);
            gl.tex_coord(mesh.vertices[index].uv);
            gl.multi_tex_coord(TextureUnit::T1, tangents[index]);
            gl.vertex(mesh.vertices[index].position);
        }
    });
}

impl Relief {
    fn make_maps(&mut self, gl: &mut Gl, glut: &mut Glut) {
        let upload = |gl: &mut Gl, map: usize, texels: &Texels| {
            gl.bind_texture(TARGET, self.textures[map]);
            kit::upload(gl, TARGET, 0, texels);
            gl.generate_mipmap(TARGET);
        };
        self.image.update(glut);
        let image = self.image.image().cloned();
        let is_new = self.maps.update(glut, "Carving", self.image.version(), |_, _| {
            let users = image.map(|image| Texels::from(&texture::square(&image, SIDE)));
            let paint = users.clone().unwrap_or_else(|| pictures::cobbles(SIDE));
            let greys =
                users.unwrap_or_else(|| Texels::from_fn([SIDE; 2], |uv| Vec4::splat(paint.nearest(uv).w)));
            (paint, HeightField::new(&greys))
        });
        let Some((paint, field)) = self.maps.result() else { return };
        if is_new {
            upload(gl, 0, field.heights());
            upload(gl, 2, paint);
        }
        let (key, field) = ((self.maps.key().copied(), self.depth), field.clone());
        if self.normal_map.update(glut, "Finding normals", key, move |(_, depth), _| field.normal_map(depth))
            && let Some(normals) = self.normal_map.result()
        {
            upload(gl, 1, normals);
        }
    }

    fn make_meshes(&mut self, gl: &mut Gl, glut: &mut Glut) {
        let key = (self.flat, self.rows);
        let is_new = self
            .meshes
            .update(glut, "Meshing", key, |(flat, rows), _| [32, rows].map(|it| surface(flat, it)));
        let Some(surfaces) = self.meshes.result().filter(|_| is_new) else { return };
        (self.lists..).zip(surfaces).for_each(|(list, it)| kit::compile(gl, list, |gl| draw_surface(gl, it)));
    }

    fn draw(&self, gl: &mut Gl, stored_normals: bool, displaced: bool) {
        self.camera.load_projection(gl);
        self.camera.load_view(gl);
        gl.light(Light::L0, LightParam::Position, self.lamp.extend(1.0));
        gl.use_program(self.programs[usize::from(stored_normals)]);
        for (unit, texture) in self.textures.into_iter().enumerate().rev() {
            gl.active_texture(TextureUnit::ALL[unit]);
            gl.bind_texture(TARGET, texture);
        }
        if stored_normals {
            gl.set_uniform("normals", 1);
        } else {
            gl.set_uniform("size", Vec2::splat(SIDE as f32));
            gl.set_uniform("depth", self.depth);
        }
        gl.set_uniform("lift", if displaced { self.depth } else { 0.0 });
        gl.set_uniform("paint", 2);
        gl.set_uniform("painted", self.painted);
        gl.set_uniform("showNormals", self.show_normals);
        gl.enable(Capability::DepthTest);
        gl.call_list(self.lists + u32::from(displaced));
        gl.disable(Capability::DepthTest);
        gl.use_program(0);
    }
}

impl Program for Relief {
    fn knobs(&mut self, knobs: &mut Knobs) {
        self.image.knob(knobs);
        knobs.choice("surface", &mut self.flat, &[("ball", false), ("square", true)]);
        knobs.slider("depth", &mut self.depth, 0.0..=0.12);
        knobs.slider("mesh rows", &mut self.rows, 8..=160);
        knobs.vector("lamp", &mut self.lamp, -8.0..=8.0);
        knobs.toggle("paint", &mut self.painted);
        knobs.toggle("normals", &mut self.show_normals);
    }

    fn init(&mut self, gl: &mut Gl, _: &mut Glut) {
        self.textures =
            [(); 3].map(|()| kit::new_texture(gl, TARGET, Filter::LinearMipmapLinear, Wrap::Repeat));
        self.programs = [
            program!(gl, "relief.vert", "relief.frag", "bump.frag"),
            program!(gl, "relief.vert", "relief.frag", "normal_map.frag"),
        ];
        self.lists = gl.gen_lists(2);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        self.make_maps(gl, glut);
        self.make_meshes(gl, glut);
        stage::clear(gl);
        if self.normal_map.result().is_none() {
            return gl.swap_buffers();
        }
        stage::pane(gl, 0.0..1.0, 0.0..1.0);
        self.camera.steer(gl, glut);
        let columns =
            [("bump map", 0, "heights"), ("normal map", 1, "normals"), ("displacement", 0, "heights")];
        for (column, (name, map, contents)) in columns.into_iter().enumerate() {
            let across = column as f32 / 3.0..(column + 1) as f32 / 3.0;
            // In an upright window the columns become rows.
            let foot = 1.0 - across.end;
            kit::pane(gl, [across.clone(), 0.28..0.9], [0.0..0.62, foot..foot + 0.333]);
            if column == 0 {
                // The lamp is further away than its handle, which has to stay in the picture.
                self.camera.load_projection(gl);
                self.camera.load_view(gl);
                let mut handle = self.lamp / 3.0;
                if glut.drag(gl, &mut handle) {
                    self.lamp = 3.0 * handle;
                }
            }
            self.draw(gl, column == 1, column == 2);
            if column == 0 {
                glut.handle(gl, self.lamp / 3.0, palette::YELLOW);
            }
            kit::pane(gl, [across.clone(), 0.9..0.995], [0.62..0.98, foot + 0.25..foot + 0.31]);
            glut.text(gl, Place::Center, name, Style::from(palette::INK).size(18.0));
            kit::pane(gl, [across, 0.01..0.29], [0.62..0.98, foot + 0.03..foot + 0.25]);
            gl.bind_texture(TARGET, self.textures[map]);
            kit::card(gl, glut, contents);
        }
        gl.swap_buffers();
    }
}
