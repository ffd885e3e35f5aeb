//! Drivers forgive what the languages forbid, so the reference compiler checks what we write.

use std::{fs, process::Command};

use fastrand::Rng;
use glam::Mat4;

use super::*;
use crate::{
    backend::{Dialect, Fullscreen, ProgramSource},
    glsl,
    state::{Attribute, Attributes, Capability, Level, Matrices, TexParams},
    types::*,
};

fn any<E: GlEnum>(random: &mut Rng) -> E {
    E::ALL[random.usize(..E::ALL.len())]
}

fn random_variant(random: &mut Rng, dialect: Dialect, program: Option<&UserProgram>) -> Variant {
    let (mut attributes, mut matrices) = (Attributes::default(), Matrices::default());
    Capability::ALL.iter().for_each(|&capability| _ = attributes.set_enabled(capability, random.bool()));
    let lighting = &mut attributes.lighting;
    (lighting.two_sided, lighting.local_viewer) = (random.bool(), random.bool());
    (lighting.color_control, lighting.shade_model) = (any(random), any(random));
    (lighting.lights[1].position.w, lighting.lights[1].spot_cutoff) = (1.0, 30.0);
    (attributes.fog.mode, attributes.fog.source, attributes.color.alpha_func) =
        (any(random), any(random), any(random));
    matrices.texture[0].top = Mat4::ZERO;

    let textures: TexturesInUse = std::array::from_fn(|index| {
        let unit = &mut attributes.texturing.units[index];
        (unit.env.mode, unit.env.rgb_func, unit.env.rgb_source_1) = (any(random), any(random), any(random));
        unit.generators[0].mode = any(random);
        let params = TexParams {
            wrap_s: any(random),
            compare_mode: any(random),
            lod_bias: random.u8(..2).into(),
            ..Default::default()
        };
        let (target, internal) = if random.bool() {
            (any(random), InternalFormat::Rgb)
        } else {
            (TextureTarget::Texture2D, InternalFormat::DepthComponent)
        };
        let base = Level { size: [1; 3], border: random.i32(0..2), internal };
        (random.u8(..3) == 0).then_some(TextureInUse { target, params, base, applied: true })
    });

    let origins = [Origin::Bitmap, Origin::ColorImage, Origin::DepthImage, Origin::StencilImage];
    let origin = *origins.get(random.usize(..12)).unwrap_or(&Origin::Geometry);
    let shape = any::<Primitive>(random).topology();
    let mut key = Key::new(&attributes, &matrices, &textures, (origin, shape), dialect == Dialect::Core);
    let path = [VertexPath::Direct, VertexPath::Capture, VertexPath::Replay, VertexPath::PassThrough]
        [random.usize(..4)];
    let widens = path == VertexPath::Direct && shape == Topology::Lines && dialect == Dialect::Core;
    let path = if widens { VertexPath::Widened } else { path };
    if let Some(program) = program {
        let in_use = InUse { program, values: &program.linked.values };
        key.adopt(in_use, (&attributes, &matrices), shape, path != VertexPath::Capture || random.bool());
    }
    if let Some(lighting) = key.lighting.as_mut().filter(|_| program.is_none() && random.bool()) {
        let lights = [LightMaps { first: 1, samples: random.u8(..3), faces: 6 }; limits::LIGHTS];
        let shadows = ShadowKey { lights, maps: 13, pcf: 2, outlines: random.bool() };
        (lighting.per_pixel, lighting.shadows) = (true, Some(shadows));
    }
    key.evaluator =
        (origin == Origin::Geometry && path == VertexPath::Direct && random.bool()).then(|| EvaluatorKey {
            orders: [1, 0, 0, 0].map(|least| [random.u8(least..4); 2]),
            rational: random.bool(),
            auto_normal: random.bool(),
        });
    if path == VertexPath::Direct && key.evaluator.is_none() {
        key.leave_to_rows(PerObject::from_bits_truncate(random.u8(..)), (&attributes, shape), program);
    }
    let features = &mut key.features;
    features.points = shape == Topology::Points;
    features.sprites = (features.points && random.bool()).then(|| random.u8(..));
    [features.smooth_points, features.multisampled, features.attenuated_points] =
        [(); 3].map(|()| features.points && random.bool());
    [features.smooth_lines, features.polygon_stipple, features.upward_sprites] =
        [(); 3].map(|()| random.bool());
    features.outputs.count = random.u8(1..=limits::DRAW_BUFFERS as u8);
    // The reference compiler knows neither of the extensions for ES.
    (features.clip_distances, features.unclamped) = (dialect == Dialect::Core, random.bool());
    features.outputs.encoded = random.u8(..2);
    let ops = [MergeOp::Logic(any(random)), MergeOp::Blend([(); 4].map(|()| any(random)), [any(random); 2])];
    features.merge = ops.get(random.usize(..4)).map(|&op| Merge {
        op,
        destination: [Destination::Unread, Destination::Copied][random.usize(..2)],
        formats: [Some((any(random), Storage::Rgba8)); limits::DRAW_BUFFERS],
    });
    let [many_matrices, many_materials, highlights] = [(); 3].map(|()| random.bool());
    let is_lit = key.lighting.is_some_and(|lighting| !lighting.per_pixel) && key.attributes().len() < 6;
    let vertex_materials = Attribute::MATERIALS.iter().filter(|_| is_lit && random.bool()).collect();
    let variation = Variation { many_matrices, many_materials, highlights, vertex_materials };
    Variant { key, shape, path, variation }
}

const DIALECTS: [Dialect; 2] = [Dialect::Core, Dialect::Es];

macro_rules! samples {
    ($($name:literal),+) => {
        [$([
            include_str!(concat!("../../../tests/glsl/samples/", $name, ".vert")),
            include_str!(concat!("../../../tests/glsl/samples/", $name, ".frag")),
        ]),+]
    };
}

const SAMPLES: [[&str; 2]; 3] = samples!("language", "textbook", "lookups");

/// A stage without text is left to fixed function.
fn program(texts: [&str; 2]) -> Option<UserProgram> {
    let stages = ShaderStage::ALL.iter().zip(texts).filter(|(_, text)| !text.is_empty());
    let shaders =
        stages.map(|(&stage, text)| glsl::compile(stage, None, &[text]).0).collect::<Option<Vec<_>>>()?;
    glsl::link(&Vec::from_iter(&shaders), &Default::default(), None).ok().map(UserProgram::new)
}

fn assert_accepted(sources: impl IntoIterator<Item = ProgramSource>) {
    let mut folder = tempfile::tempdir().unwrap();
    let mut files = Vec::new();
    for (index, source) in sources.into_iter().enumerate() {
        for (stage, text) in [("vert", source.vertex), ("frag", source.fragment)]
            .into_iter()
            .chain(source.geometry.map(|it| ("geom", it)))
        {
            fs::write(files.push_mut(folder.path().join(format!("{index}.{stage}"))), text).unwrap();
        }
    }
    let output =
        Command::new("glslangValidator").args(&files).output().expect("glslangValidator is installed");
    let report = String::from_utf8_lossy(&output.stdout);
    let accepted = output.status.success() && !report.contains("WARNING");
    folder.disable_cleanup(!accepted);
    assert!(accepted, "{report}");
}

#[test]
fn the_reference_compiler_accepts_our_shaders() {
    let random = &mut Rng::with_seed(1);
    for dialect in DIALECTS {
        let sources = (0..100).map(|_| specialized(&random_variant(random, dialect, None), None, dialect));
        assert_accepted(sources.chain(Fullscreen::sources(dialect)));
    }
}

fn translations(program: &UserProgram, random: &mut Rng) -> [ProgramSource; 2] {
    DIALECTS
        .map(|dialect| specialized(&random_variant(random, dialect, Some(program)), Some(program), dialect))
}

#[test]
fn the_reference_compiler_accepts_users_programs_in_any_state() {
    let random = &mut Rng::with_seed(2);
    for [vertex, fragment] in SAMPLES {
        for texts in [[vertex, fragment], [vertex, ""], ["", fragment]] {
            let program = program(texts).expect("the sample is valid");
            assert_accepted((0..8).flat_map(|_| translations(&program, random)));
        }
    }
}

#[test]
fn the_host_is_told_of_invariant_varyings() {
    let program = program([
        "#version 120\ninvariant varying vec4 v; void main() { gl_Position = v = ftransform(); }",
        "#version 120\ninvariant varying vec4 v; void main() { gl_FragColor = v; }",
    ]);
    let (program, mut key, shape) = (program.unwrap(), Key::default(), Topology::Triangles);
    let in_use = InUse { program: &program, values: &[] };
    key.adopt(in_use, (&Attributes::default(), &Matrices::default()), shape, true);
    let variant = Variant { key, shape, path: VertexPath::Direct, variation: Variation::default() };
    let sources = DIALECTS.map(|dialect| specialized(&variant, Some(&program), dialect));
    assert!(sources[0].vertex.contains("invariant varying vec4 vUser0"));
    assert!(sources[1].vertex.contains("INVARIANT_OUTPUT varying vec4 vUser0"));
    assert_accepted(sources);
}

/// Drops or replaces a few words and signs.
fn mutant(text: &str, random: &mut Rng) -> String {
    let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
    let mut pieces = Vec::from_iter(text.as_bytes().chunk_by(|a, b| is_word(a) && is_word(b)));
    let solid = Vec::from_iter((0..pieces.len()).filter(|&at| !pieces[at].trim_ascii().is_empty()));
    for _ in 0..random.usize(1..3) {
        let [at, other] = [(); 2].map(|()| solid[random.usize(..solid.len())]);
        pieces[at] = if random.u8(..8) == 0 { b"" } else { pieces[other] };
    }
    String::from_utf8(pieces.concat()).unwrap()
}

#[test]
fn no_mutant_panics_and_the_reference_compiler_accepts_those_that_we_do() {
    let random = &mut Rng::with_seed(3);
    let mut valid = Vec::new();
    for round in 0..3000 {
        let (mut texts, stage) = (SAMPLES[round % SAMPLES.len()], random.usize(..2));
        let changed = mutant(texts[stage], random);
        texts[stage] = &changed;
        valid.extend(program(texts));
    }
    assert!((50..1500).contains(&valid.len()), "{} are valid", valid.len());
    assert_accepted(valid.iter().flat_map(|program| translations(program, random)));
}
