//! Frames of the kind that legacy programs draw. Neighbouring objects overlap, so that the order of
//! drawing and the depth test show in the picture.

use glclassic::prelude::*;

pub const SIDE: u32 = 512;
const OBJECTS: u32 = 10_000;
const TEXTURES: u32 = 4;

/// The calls that the frames make, so that the same code can run on the driver.
pub trait Calls {
    fn begin(&mut self, mode: Primitive);
    fn end(&mut self);
    fn vertex_2(&mut self, x: f32, y: f32);
    fn vertex_3(&mut self, at: [f32; 3]);
    fn normal(&mut self, normal: [f32; 3]);
    fn tex_coord(&mut self, s: f32, t: f32);
    fn color(&mut self, color: [f32; 4]);
    fn color_bytes(&mut self, color: [u8; 3]);
    fn material(&mut self, color: [f32; 4]);
    fn push_matrix(&mut self);
    fn pop_matrix(&mut self);
    fn translate(&mut self, x: f32, y: f32);
    fn rotate(&mut self, degrees: f32);
    fn enable(&mut self, capability: Capability);
    fn bind_texture(&mut self, name: u32);
    fn map_grid(&mut self, steps: i32);
    fn map(&mut self, net: &[[f32; 3]; 16]);
    fn eval_mesh(&mut self, steps: i32);
}

macro_rules! forward {
    ($gl:ident: $($name:ident($($arg:ident: $ty:ty),*) => $call:expr;)+) => {$(
        #[inline(always)]
        fn $name(&mut self, $($arg: $ty),*) {
            let $gl = self;
            $call
        }
    )+};
}

impl Calls for Gl {
    forward! { gl:
        begin(mode: Primitive) => gl.begin(mode);
        end() => gl.end();
        vertex_2(x: f32, y: f32) => gl.vertex([x, y]);
        vertex_3(at: [f32; 3]) => gl.vertex(at);
        normal(normal: [f32; 3]) => gl.normal(normal);
        tex_coord(s: f32, t: f32) => gl.tex_coord([s, t]);
        color(color: [f32; 4]) => gl.color(color);
        color_bytes(color: [u8; 3]) => gl.color(color);
        material(color: [f32; 4]) => gl.material(Face::Front, MaterialParam::AmbientAndDiffuse, color);
        push_matrix() => gl.push_matrix();
        pop_matrix() => gl.pop_matrix();
        translate(x: f32, y: f32) => gl.translate([x, y, 0.0]);
        rotate(degrees: f32) => gl.rotate(degrees, [1.0, 1.0, 0.0]);
        enable(capability: Capability) => gl.enable(capability);
        bind_texture(name: u32) => gl.bind_texture(TextureTarget::Texture2D, name);
        map_grid(steps: i32) => gl.map_grid_2(steps, 0.0, 1.0, steps, 0.0, 1.0);
        map(net: &[[f32; 3]; 16]) => gl.map_2(Map2::Vertex3, (0.0, 1.0, 3, 4), (0.0, 1.0, 12, 4), net.as_flattened());
        eval_mesh(steps: i32) => gl.eval_mesh_2(PolygonMode::Fill, 0, steps, 0, steps);
    }
}

/// A frame's name, and the function that draws the frame with a given number.
pub type Frame<C> = (&'static str, fn(&mut C, u32));

pub fn frames<C: Calls>() -> [Frame<C>; 6] {
    [
        ("sprites", sprites),
        ("pixels", pixels),
        ("cubes", cubes),
        ("materials", materials),
        ("terrain", terrain),
        ("patches", patches),
    ]
}

/// What all frames rely on.
pub fn set_up(gl: &mut Gl) {
    gl.viewport(0, 0, SIDE as i32, SIDE as i32);
    gl.light(Light::L0, LightParam::Position, [0.4, 0.3, 1.0, 0.0]);
    gl.blend_func(BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha);
    for index in 0..TEXTURES {
        let bright = 255 - 30 * index as u8;
        let checks = [[120; 4], [bright; 4], [bright; 4], [120; 4]];
        gl.bind_texture(TextureTarget::Texture2D, index + 1);
        gl.tex_parameter(TextureTarget::Texture2D, TexParam::MinFilter, Filter::Linear);
        gl.tex_image_2d(
            ImageTarget::Texture2D,
            0,
            InternalFormat::Rgba,
            Pixels::new([2, 2], PixelFormat::Rgba, checks.as_flattened()),
        );
    }
}

fn light(gl: &mut impl Calls) {
    [Capability::DepthTest, Capability::CullFace, Capability::Lighting, Capability::Light0]
        .into_iter()
        .for_each(|it| gl.enable(it));
}

fn scatter<C: Calls>(gl: &mut C, frame: u32, paint: impl Fn(&mut C, [f32; 4])) {
    let cube: [([f32; 3], [[f32; 3]; 4]); 6] = std::array::from_fn(|face| {
        let (axis, sign) = (face / 2, if face % 2 == 1 { 1.0 } else { -1.0 });
        let turned = |vector: [f32; 3]| std::array::from_fn(|index| vector[(index + 3 - axis) % 3]);
        let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
        (turned([sign, 0.0, 0.0]), corners.map(|[u, v]| turned([0.009 * sign, 0.009 * sign * u, 0.009 * v])))
    });
    light(gl);
    for i in 0..OBJECTS {
        let (column, row) = ((i % 100) as f32, (i / 100) as f32);
        gl.push_matrix();
        gl.translate(column / 50.0 - 0.99, row / 50.0 - 0.99);
        gl.rotate((i + frame) as f32);
        paint(gl, [column / 99.0, row / 99.0, (i % 3) as f32 / 2.0, 1.0]);
        gl.begin(Primitive::Quads);
        for (normal, corners) in &cube {
            gl.normal(*normal);
            corners.iter().for_each(|&corner| gl.vertex_3(corner));
        }
        gl.end();
        gl.pop_matrix();
    }
}

pub fn cubes<C: Calls>(gl: &mut C, frame: u32) {
    gl.enable(Capability::ColorMaterial);
    scatter(gl, frame, C::color);
}

pub fn materials<C: Calls>(gl: &mut C, frame: u32) {
    scatter(gl, frame, C::material);
}

/// Binds a texture for every sprite, though it changes only with every 500th.
fn sprites(gl: &mut impl Calls, frame: u32) {
    gl.enable(Capability::Texture2D);
    gl.enable(Capability::Blend);
    for i in 0..5 * OBJECTS {
        let (column, row) = ((i % 250) as f32, (i / 250) as f32);
        gl.bind_texture(i / 500 % TEXTURES + 1);
        gl.push_matrix();
        gl.translate(column / 125.0 - 1.0 + frame as f32 * 1e-4, row / 100.0 - 1.0);
        gl.color([column / 249.0, row / 199.0, (i % 2) as f32, 0.8]);
        gl.begin(Primitive::Quads);
        for [s, t] in [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]] {
            gl.tex_coord(s, t);
            gl.vertex_2(s * 0.0097, t * 0.0097);
        }
        gl.end();
        gl.pop_matrix();
    }
}

/// One `begin` for each pixel, as a first exercise in rasterising plots them.
fn pixels(gl: &mut impl Calls, frame: u32) {
    let centre = |pixel: u32| (pixel as f32 + 0.5) * 2.0 / SIDE as f32 - 1.0;
    for i in 0..20 * OBJECTS {
        gl.color_bytes([(i % SIDE / 2) as u8, (i / SIDE / 2) as u8, (16 * frame) as u8]);
        gl.begin(Primitive::Points);
        gl.vertex_2(centre(i % SIDE), centre(i / SIDE));
        gl.end();
    }
}

fn terrain(gl: &mut impl Calls, frame: u32) {
    light(gl);
    for row in 0..300 {
        gl.begin(Primitive::TriangleStrip);
        for i in 0..802 {
            let (x, y) = ((i / 2) as f32 / 200.0 - 1.0, (row + 1 - i % 2) as f32 / 150.0 - 1.0);
            gl.normal([0.5 * x, 0.5 * y, 0.8]);
            gl.vertex_3([x, y, 0.01 * frame as f32 * x * y]);
        }
        gl.end();
    }
}

/// Bicubic patches with automatic normals.
fn patches(gl: &mut impl Calls, frame: u32) {
    const STEPS: i32 = 32;
    [
        Capability::DepthTest,
        Capability::Lighting,
        Capability::Light0,
        Capability::Map2Vertex3,
        Capability::AutoNormal,
    ]
    .into_iter()
    .for_each(|it| gl.enable(it));
    gl.map_grid(STEPS);
    for patch in 0..128 {
        gl.map(&std::array::from_fn(|index| {
            let (u, v) = (index % 4, index / 4);
            let (x, y) = ((3 * (patch % 16) + u) as f32 / 24.0, (3 * (patch / 16) + v) as f32 / 12.0);
            [x - 1.0, y - 1.0, ((u * v + patch) % 3) as f32 * (0.05 + 0.001 * frame as f32)]
        }));
        gl.eval_mesh(STEPS);
    }
}
