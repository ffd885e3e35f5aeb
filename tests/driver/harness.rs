//! What the tests draw with.

use glclassic::{
    prelude::*,
    testing::{Api, Offscreen, Oracle, Tolerance},
};

pub const SIDE: u32 = 128;

pub fn oracle(label: &str, api: Api, visual: Visual) -> Oracle {
    // SAFETY: these tests give the driver only whole images and arrays.
    unsafe { Oracle::new(label, api, [SIDE; 2], visual) }
}

/// Requires the driver's picture for each case, on both hosts. Every case starts from the default state.
#[track_caller]
pub fn each_within<T: std::fmt::Debug + Clone>(
    visual: Visual,
    tolerance: Tolerance,
    cases: impl IntoIterator<Item = T> + Clone,
    draw: impl Fn(&mut Gl, T),
) {
    for api in Api::ALL {
        let mut gl = oracle("", api, visual);
        for case in cases.clone() {
            gl.set_label(&format!("{case:?} on {api:?}"));
            gl.clear(ClearMask::COLOR | ClearMask::DEPTH | ClearMask::STENCIL);
            gl.with_attribs(AttribMask::ALL, |gl| draw(gl, case));
            gl.assert_matches_driver(tolerance);
            for mode in [MatrixMode::Texture, MatrixMode::Projection, MatrixMode::Modelview] {
                gl.matrix_mode(mode);
                gl.load_identity();
            }
        }
    }
}

#[track_caller]
pub fn each<T: std::fmt::Debug + Clone>(
    cases: impl IntoIterator<Item = T> + Clone,
    draw: impl Fn(&mut Gl, T),
) {
    each_within(Visual::default(), Tolerance::default(), cases, draw);
}

#[track_caller]
pub fn once(draw: impl Fn(&mut Gl)) {
    each([()], |gl, ()| draw(gl));
}

/// Runs a test that needs no driver on both hosts, in strict mode.
pub fn on_both_hosts(visual: Visual, test: impl Fn(&mut Offscreen)) {
    for api in Api::ALL {
        let mut gl = Offscreen::open(api, [SIDE; 2], visual).unwrap();
        gl.set_strict(true);
        test(&mut gl);
        gl.take_diagnostics();
    }
}

/// The same on both kinds of host, each with and without its extensions. The test also gets a label.
pub fn on_all_hosts(visual: Visual, test: impl Fn(&mut Offscreen, &str)) {
    for (api, bare) in pairs(Api::ALL, [false, true]) {
        let mut gl = Offscreen::open_on(Some(api), bare, [SIDE; 2], visual).unwrap();
        gl.set_strict(true);
        test(&mut gl, &format!("{}{api:?}", if bare { "bare " } else { "" }));
        gl.take_diagnostics();
    }
}

/// Whether this test has a process to itself. If not, it has been run in one, and has passed.
pub fn is_alone() -> bool {
    const MARK: &str = "GLCLASSIC_TEST_ALONE";
    if std::env::var_os(MARK).is_some() {
        return true;
    }
    let mut command = std::process::Command::new(std::env::current_exe().unwrap());
    let output =
        command.args(["--exact", std::thread::current().name().unwrap()]).env(MARK, "1").output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(report.contains("ok. 1 passed"), "{}: {report}", output.status);
    false
}

/// Reads one pixel of the framebuffer that is bound.
pub fn read_pixel<T: Channel + Default>(gl: &mut Gl, at: [i32; 2]) -> [T; 4] {
    let mut pixel = [T::default(); 4];
    gl.read_pixels(at, [1, 1], PixelFormat::Rgba, &mut pixel);
    pixel
}

pub fn all<E: GlEnum>() -> impl Iterator<Item = E> + Clone {
    E::ALL.iter().copied()
}

pub fn pairs<A: Clone, B: Clone>(
    first: impl IntoIterator<Item = A>,
    second: impl IntoIterator<Item = B> + Clone,
) -> Vec<(A, B)> {
    first.into_iter().flat_map(|a| second.clone().into_iter().map(move |b| (a.clone(), b))).collect()
}

pub fn hue(index: usize) -> Vec4 {
    let wave = |phase: f32| 0.6 + 0.4 * (index as f32 * 1.7 + phase).sin();
    vec4(wave(0.0), wave(2.1), wave(4.2), wave(1.0))
}

/// Twelve coloured vertices that make convex polygons in any mode.
pub fn figure(gl: &mut Gl, mode: Primitive) {
    let strip = matches!(mode, Primitive::TriangleStrip | Primitive::QuadStrip);
    gl.primitive(mode, |gl| {
        for index in 0..12 {
            let around = Vec2::from_angle(index as f32 * 0.52 + 0.1) * 0.87;
            let along = vec2(index as f32 * 0.147 - 0.83, if index % 2 == 0 { 0.613 } else { -0.571 });
            gl.color(hue(index));
            gl.vertex(if strip { along } else { around });
        }
    });
}

pub fn camera(gl: &mut Gl) {
    gl.matrix_mode(MatrixMode::Projection);
    glu::perspective(gl, 45.0, 1.0, 0.5, 20.0);
    gl.matrix_mode(MatrixMode::Modelview);
    glu::look_at(gl, [0.4, 1.3, 2.9], Vec3::ZERO, Vec3::Y);
    gl.enable(Capability::DepthTest);
}

/// A coloured and textured torus with a gap, so that its inside shows.
pub fn torus(gl: &mut Gl) {
    for ring in 0..13 {
        gl.primitive(Primitive::QuadStrip, |gl| {
            for step in 0..22 {
                let at = vec2((ring + 1 - step % 2) as f32 / 16.0, (step / 2) as f32 / 10.0);
                let [around, across] =
                    at.to_array().map(|turns| Vec2::from_angle(turns * std::f32::consts::TAU + 2.2));
                let normal = vec3(around.x * across.x, across.y, around.y * across.x);
                gl.color(hue(step / 2 + ring));
                gl.normal(normal);
                gl.tex_coord(at * 2.0);
                gl.vertex(vec3(around.x, 0.0, around.y) * 0.75 + normal * 0.36);
            }
        });
    }
}

/// A square whose texture coordinates run from `from` to `to`.
pub fn square(gl: &mut Gl, from: f32, to: f32) {
    gl.primitive(Primitive::TriangleFan, |gl| {
        for (index, corner) in [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y].into_iter().enumerate() {
            gl.color(hue(index));
            gl.tex_coord(
                (corner * (to - from) + from).extend(from + (to - from) * (0.7 * corner.x + 0.3 * corner.y)),
            );
            gl.vertex(corner * 1.77 - 0.9);
        }
    });
}

pub fn noise(len: usize, seed: u64) -> Vec<u8> {
    let mut random = fastrand::Rng::with_seed(seed);
    (0..len).map(|_| random.u8(..)).collect()
}

/// Binds and enables a new 8×8 texture without mipmaps.
pub fn texture(gl: &mut Gl, internal: InternalFormat, seed: u64) -> u32 {
    let name = gl.gen_texture();
    gl.bind_texture(TextureTarget::Texture2D, name);
    gl.tex_parameter(TextureTarget::Texture2D, TexParam::MinFilter, Filter::Linear);
    gl.tex_image_2d(
        ImageTarget::Texture2D,
        0,
        internal,
        Pixels::new([8, 8], PixelFormat::Rgba, &noise(256, seed)),
    );
    gl.enable(Capability::Texture2D);
    name
}
