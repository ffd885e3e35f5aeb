//! The computed colour must be the one that the host draws, whatever the state.

mod fixed_function;
mod shaders;

use fastrand::Rng;
use glam::{Mat4, Vec2, Vec3, Vec4, vec3, vec4};

use super::{Arithmetic, Caveat, Row};
use crate::{
    Gl, Visual,
    debug::replay::{Verdict, tests::record},
    pixel::to_rgba8,
    platform::Api,
    state::Capability,
    testing::Offscreen,
    types::*,
};

const SIDE: u32 = 32;
/// They have all four places in a quad.
const PIXELS: [[i32; 2]; 4] = [[8, 10], [23, 8], [12, 21], [21, 19]];

fn open(api: Api) -> Offscreen {
    let mut gl = Offscreen::open(api, [SIDE; 2], Visual::default()).unwrap();
    gl.set_strict(true);
    gl
}

/// Draws a frame in a new state, and explains each primitive at each of the pixels.
fn explained(
    gl: &mut Offscreen,
    pixels: &[[i32; 2]],
    draw: impl FnOnce(&mut Gl),
) -> Vec<(Verdict, Arithmetic)> {
    gl.reset();
    let frame = record(gl, |gl| {
        gl.clear_color([0.2, 0.5, 0.7, 0.6]);
        gl.clear(ClearMask::all());
        draw(gl);
    });
    let framebuffer = gl.get(consts::DRAW_FRAMEBUFFER_BINDING).int() as u32;
    let live = gl.front_pixels();
    gl.with_replayer(|replayer| {
        let (geometry, mut all) = (replayer.geometry(&frame, frame.len()), Vec::new());
        for &at in pixels {
            let events = replayer.history(&frame, frame.len(), &geometry, framebuffer, at).events;
            if framebuffer == 0 {
                assert_eq!(events.last().unwrap().after.color, live[(at[1] * SIDE as i32 + at[0]) as usize]);
            }
            all.extend(
                events
                    .iter()
                    .filter_map(|it| Some((it.verdict, replayer.arithmetic(&frame, frame.len(), it, at)?))),
            );
        }
        all
    })
}

#[track_caller]
fn assert_agrees_at(
    gl: &mut Offscreen,
    case: &str,
    pixels: &[[i32; 2]],
    draw: impl FnOnce(&mut Gl),
) -> Vec<Verdict> {
    let all = explained(gl, pixels, draw);
    assert!(all.len() >= pixels.len(), "{case}: a pixel is not covered");
    for (at, (_, it)) in all.iter().enumerate() {
        let colors = [it.computed, it.drawn].map(|it| to_rgba8(it.unwrap()));
        assert!(
            it.disagreement().is_none() && it.caveats.is_empty(),
            "{case}, event {at}: {colors:?} {:?}",
            it.caveats
        );
    }
    all.into_iter().map(|it| it.0).collect()
}

#[track_caller]
fn assert_agrees(gl: &mut Offscreen, case: &str, draw: impl FnOnce(&mut Gl)) -> Vec<Verdict> {
    assert_agrees_at(gl, case, &PIXELS, draw)
}

/// Runs cases that differ by their seeds, on both kinds of host in turn.
fn for_seeds(count: u64, mut case: impl FnMut(&mut Offscreen, &str, &mut Rng)) {
    // These read textures and pixels all the time, and llvmpipe 22.3 can crash if another thread draws meanwhile.
    static TURN: std::sync::Mutex<()> = std::sync::Mutex::new(());
    let (_turn, mut hosts) = (TURN.lock(), Api::ALL.map(open));
    for seed in 0..count {
        case(&mut hosts[seed as usize % 2], &format!("seed {seed}"), &mut Rng::with_seed(seed));
    }
}

fn any<E: GlEnum>(random: &mut Rng) -> E {
    E::ALL[random.usize(..E::ALL.len())]
}

fn pick<T, const N: usize>(random: &mut Rng, options: [T; N]) -> T {
    random.choice(options).unwrap()
}

fn color(random: &mut Rng) -> Vec4 {
    Vec4::from_array([(); 4].map(|()| random.f32()))
}

fn maybe(gl: &mut Gl, random: &mut Rng, capability: Capability) {
    if random.bool() {
        gl.enable(capability);
    }
}

/// A vertex whose other attributes are all random.
fn vertex(gl: &mut Gl, random: &mut Rng, position: Vec3) {
    gl.color(color(random));
    gl.secondary_color(color(random) * 0.4);
    gl.normal((color(random).truncate() - vec3(0.5, 0.5, 0.0)).normalize());
    gl.fog_coord(3.0 * random.f32());
    for unit in [TextureUnit::T0, TextureUnit::T1, TextureUnit::T2] {
        gl.multi_tex_coord(unit, (color(random) * 3.0 - 1.0).with_w(1.0 + random.f32()));
    }
    gl.vertex(position);
}

fn perspective(gl: &mut Gl) {
    gl.matrix_mode(MatrixMode::Projection);
    gl.frustum(-0.4, 0.4, -0.4, 0.4, 1.0, 9.0);
    gl.matrix_mode(MatrixMode::Modelview);
    gl.translate([0.0, 0.0, -2.5]);
}

/// A slanted quad that covers the pixels, and shows either side.
fn slanted(gl: &mut Gl, random: &mut Rng) {
    perspective(gl);
    gl.rotate(35.0, [1.0, 0.6, 0.2]);
    gl.scale([pick(random, [1.3, -1.3]), 1.3, 1.3]);
    let (mode, order) = pick(
        random,
        [
            (Primitive::Quads, [0, 1, 2, 3]),
            (Primitive::Polygon, [0, 1, 2, 3]),
            (Primitive::TriangleStrip, [0, 1, 3, 2]),
        ],
    );
    let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]].map(Vec2::from);
    gl.primitive(mode, |gl| order.into_iter().for_each(|at| vertex(gl, random, corners[at].extend(0.0))));
}

/// Gives the bound texture random images, with `levels` of them from 8 texels across on down, and enables it.
fn texture(
    gl: &mut Gl,
    random: &mut Rng,
    target: TextureTarget,
    internal: InternalFormat,
    levels: i32,
    border: i32,
) {
    let format = if internal.has_depths() { PixelFormat::DepthComponent } else { PixelFormat::Rgba };
    for (face, level) in (0..target.faces()).flat_map(|face| (0..levels).map(move |level| (face, level))) {
        let side = (8 >> level) + 2 * border;
        let bytes = Vec::from_iter((0..4 * side.pow(3)).map(|_| random.u8(..)));
        let image = ImageTarget::from_raw(ImageTarget::from(target).raw() + face as u32).unwrap();
        match target.dimensions() {
            1 => gl.tex_image_1d(
                image,
                level,
                internal,
                Pixels::new([side], format, &bytes).with_border(border),
            ),
            2 => gl.tex_image_2d(
                image,
                level,
                internal,
                Pixels::new([side; 2], format, &bytes).with_border(border),
            ),
            _ => gl.tex_image_3d(
                image,
                level,
                internal,
                Pixels::new([side; 3], format, &bytes).with_border(border),
            ),
        }
    }
    gl.tex_parameter(target, TexParam::MinFilter, Filter::Nearest);
    gl.tex_parameter(target, TexParam::MagFilter, Filter::Nearest);
    gl.enable(Capability::from_raw(target.raw()).unwrap());
}

const FORMATS: [InternalFormat; 8] = {
    use InternalFormat::*;
    [Alpha, Luminance, LuminanceAlpha, Intensity, Rgb, Rgba, Rgba16, SrgbAlpha]
};

fn lights(gl: &mut Gl, random: &mut Rng) {
    for light in [Light::L0, Light::L2] {
        gl.enable(light);
        gl.light(light, LightParam::Position, vec4(random.f32(), 1.0, 2.0, pick(random, [0.0, 1.0])));
        for name in [LightParam::Ambient, LightParam::Diffuse, LightParam::Specular] {
            gl.light(light, name, 0.6 * color(random));
        }
    }
    for face in [Face::Front, Face::Back] {
        for name in [MaterialParam::Ambient, MaterialParam::Diffuse, MaterialParam::Specular] {
            gl.material(face, name, color(random));
        }
        gl.material(face, MaterialParam::Shininess, 5.0);
    }
    gl.light_model(LightModelParam::TwoSide, f32::from(random.bool()));
    gl.light_model(LightModelParam::ColorControl, any::<ColorControl>(random));
    maybe(gl, random, Capability::ColorMaterial);
}

fn fog(gl: &mut Gl, random: &mut Rng) {
    gl.fog(FogParam::Mode, any::<FogMode>(random));
    gl.fog(FogParam::CoordSrc, any::<FogSource>(random));
    gl.fog(FogParam::Color, color(random));
    for (name, value) in [(FogParam::Density, 0.3), (FogParam::Start, 0.5), (FogParam::End, 5.0)] {
        gl.fog(name, value);
    }
    maybe(gl, random, Capability::Fog);
}
