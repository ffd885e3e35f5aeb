//! Seeded sequences of calls, valid and invalid, must give the driver's errors, queries and pixels.

use fastrand::Rng;
use glclassic::{
    prelude::*,
    testing::{Api, Tolerance},
};

use crate::{harness::*, seeds::seeds};

// Mesa 22 lights back faces wrongly when only some of their material varies by vertex, so the sequences
// leave that out.

const CALLS: usize = 400;

pub fn any<E: GlEnum>(random: &mut Rng) -> E {
    E::ALL[random.usize(..E::ALL.len())]
}

/// Mostly from 0 to 1, and now and then out of any range.
pub fn number(random: &mut Rng) -> f32 {
    match random.u8(..12) {
        0 => -random.f32(),
        1 => 200.0,
        _ => random.f32(),
    }
}

pub fn vector(random: &mut Rng) -> Vec4 {
    Vec4::from_array([(); 4].map(|()| random.f32()))
}

pub fn position(random: &mut Rng) -> Vec3 {
    vector(random).truncate() * 1.8 - 0.9
}

pub fn call(gl: &mut Gl, random: &mut Rng, pushed: AttribMask) {
    use Capability::*;
    let switches = [
        Blend,
        ColorMaterial,
        CullFace,
        DepthTest,
        Fog,
        Light0,
        Light1,
        Lighting,
        Normalize,
        Texture2D,
        PolygonOffsetFill,
        ScissorTest,
    ];
    let switch = switches[random.usize(..switches.len())];
    let light = [Light::L0, Light::L1][random.usize(..2)];
    match random.u8(..34) {
        0..=2 => gl.enable(switch),
        3 => gl.disable(switch),
        4 => gl.matrix_mode(any(random)),
        5 => gl.push_matrix(),
        6 => gl.pop_matrix(),
        7 => gl.load_identity(),
        8 => gl.rotate(random.f32() * 40.0, position(random)),
        9 => gl.translate(position(random) * 0.1),
        10 => gl.frustum(-1.0, 1.0, -1.0, 1.0, -random.f32(), 2.0),
        11 => gl.light(light, LightParam::ALL[random.usize(..3)], vector(random)),
        12 => gl.light(light, LightParam::ALL[random.usize(5..10)], number(random)),
        13 => gl.light(light, LightParam::Position, position(random).extend(random.u8(..2).into())),
        14 => gl.material(any(random), MaterialParam::ALL[random.usize(..4)], vector(random)),
        15 => gl.material(any(random), MaterialParam::Shininess, number(random) * 20.0),
        16 => gl.color_material([Face::Front, Face::FrontAndBack][random.usize(..2)], any(random)),
        17 => gl.light_model(LightModelParam::ALL[random.usize(1..3)], random.bool()),
        18 => gl.shade_model(any(random)),
        19 => gl.cull_face([Face::Front, Face::Back][random.usize(..2)]),
        20 => gl.front_face(any(random)),
        21 => gl.depth_func(any(random)),
        22 => gl.blend_func(any(random), BlendFactor::OneMinusSrcAlpha),
        23 => gl.fog(FogParam::Density, number(random)),
        24 => gl.push_attrib(pushed),
        25 => gl.pop_attrib(),
        26 => gl.bind_texture(TextureTarget::ALL[random.usize(..2)], random.u32(..4)),
        27 => gl.tex_env(TexEnvParam::Mode, any::<TexEnvMode>(random)),
        28 => gl.tex_parameter(TextureTarget::Texture2D, TexParam::MagFilter, any::<Filter>(random)),
        29 => gl.viewport(
            random.i32(-9..9),
            random.i32(-9..9),
            random.i32(100..140),
            [120, -1][random.usize(..2)],
        ),
        30 => gl.scissor(random.i32(..40).max(0), 5, random.i32(-20..120), 100),
        31 => gl.point_size(number(random).min(1.0) * 5.0),
        32 => gl.end(),
        _ => gl.color(vector(random)),
    }
}

fn primitive(gl: &mut Gl, random: &mut Rng) {
    // Mesa 22 forgets the texture matrix after some pushes and pops, until it is changed again.
    let matrix_mode = gl.get(consts::MATRIX_MODE).to_enum().unwrap();
    gl.matrix_mode(MatrixMode::Texture);
    gl.translate(Vec3::ZERO);
    gl.matrix_mode(matrix_mode);

    let two_sided = gl.get(consts::LIGHT_MODEL_TWO_SIDE).bool();
    let modes = [Primitive::Triangles, Primitive::TriangleStrip, Primitive::TriangleFan, Primitive::Points];
    gl.begin(modes[random.usize(..modes.len())]);
    for _ in 0..random.u8(..7) {
        match random.u8(..20) {
            0 => gl.load_identity(),
            1 => gl.begin(Primitive::Lines),
            2..=5 if !two_sided => gl.material(any(random), MaterialParam::Diffuse, vector(random)),
            _ => gl.color(vector(random)),
        }
        gl.normal(position(random));
        gl.tex_coord(position(random));
        gl.vertex(position(random));
    }
    gl.end();
}

pub fn agree(ours: &glclassic::Value, theirs: &[f64]) -> bool {
    ours.doubles().len() == theirs.len()
        && ours.doubles().iter().zip(theirs).all(|(a, b)| (a - b).abs() < 1e-4)
}

#[test]
fn random_sequences_behave_as_on_the_driver() {
    use consts::*;
    let queries = [
        MODELVIEW_MATRIX,
        PROJECTION_MATRIX,
        TEXTURE_MATRIX,
        MODELVIEW_STACK_DEPTH,
        ATTRIB_STACK_DEPTH,
        MATRIX_MODE,
        CURRENT_COLOR,
        CURRENT_NORMAL,
        VIEWPORT,
        SCISSOR_BOX,
        LIGHTING,
        LIGHT1,
        TEXTURE_2D,
        TEXTURE_BINDING_2D,
        COLOR_MATERIAL_PARAMETER,
        SHADE_MODEL,
        BLEND_SRC,
        DEPTH_FUNC,
        FOG_DENSITY,
        POINT_SIZE,
        CULL_FACE_MODE,
    ];
    for (api, seed) in pairs(Api::ALL, seeds(0..12)) {
        let mut gl = oracle(&format!("seed {seed}"), api, Visual::default());
        let random = &mut Rng::with_seed(seed);
        // One mask for the whole sequence: Mesa 22 fails to restore a group that an inner push left out.
        let pushed = AttribMask::from_bits_retain(random.u32(..1 << 20));
        (0..2).for_each(|seed| _ = texture(&mut gl, InternalFormat::Rgba, seed));
        for step in 1..=CALLS {
            if step % 5 == 0 {
                primitive(&mut gl, random)
            } else {
                call(&mut gl, random, pushed)
            }
            let (ours, theirs) = (gl.get_error(), gl.driver_error());
            assert_eq!(ours, theirs, "seed {seed}, step {step}: {:#?}", gl.take_diagnostics().last());
            let name = queries[step % queries.len()];
            let (ours, theirs) = (gl.get(name), gl.driver_get(name));
            assert!(
                agree(&ours, &theirs),
                "seed {seed}, step {step}: {name:#x} is {ours:?}, and not {theirs:?}"
            );
            if step % 100 == 0 {
                gl.assert_matches_driver(Tolerance::default());
            }
        }
    }
}
