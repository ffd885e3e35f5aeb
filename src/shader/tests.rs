//! Drivers forgive what the languages forbid, so the reference compiler checks what we write.

use std::{fs, process::Command};

use fastrand::Rng;
use glam::Mat4;

use super::*;
use crate::{
    state::{Attributes, Level, Matrices, TexParams},
    types::*,
};

fn any<E: GlEnum>(random: &mut Rng) -> E {
    E::ALL[random.usize(..E::ALL.len())]
}

fn random_variant(random: &mut Rng, dialect: Dialect) -> Variant {
    let (mut attributes, mut matrices) = (Attributes::default(), Matrices::default());
    Capability::ALL.iter().for_each(|&capability| *attributes.switch(capability) = random.bool());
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
        (random.u8(..3) == 0).then_some((target, params, Level { size: [1; 3], border: 0, internal }))
    });

    let origins = [Origin::Bitmap, Origin::ColorImage, Origin::DepthImage, Origin::StencilImage];
    let origin = *origins.get(random.usize(..12)).unwrap_or(&Origin::Geometry);
    let shape = any::<Primitive>(random).topology();
    let mut key = Key::new(&attributes, &matrices, &textures, (origin, shape), dialect == Dialect::Core);
    let features = &mut key.features;
    features.points = shape == Topology::Points;
    features.sprites = (features.points && random.bool()).then(|| random.u8(..));
    [features.smooth_points, features.multisampled_points, features.attenuated_points] =
        [(); 3].map(|()| features.points && random.bool());
    [features.smooth_lines, features.polygon_stipple, features.upward_sprites] =
        [(); 3].map(|()| random.bool());
    features.outputs.count = random.u8(1..=limits::DRAW_BUFFERS as u8);
    let variation =
        Variation { many_matrices: random.bool(), many_materials: random.bool(), highlights: random.bool() };
    Variant {
        key,
        shape,
        route: [Route::Direct, Route::Capture, Route::Replay][random.usize(..3)],
        variation,
    }
}

#[test]
fn the_reference_compiler_accepts_our_shaders() {
    let folder = tempfile::tempdir().unwrap();
    let mut files = Vec::new();
    let random = &mut Rng::with_seed(1);
    for dialect in [Dialect::Core, Dialect::Es] {
        let sources = (0..100)
            .map(|_| fixed_function(&random_variant(random, dialect), dialect))
            .chain([readback(dialect)]);
        for (index, source) in sources.enumerate() {
            for (stage, text) in [("vert", source.vertex), ("frag", source.fragment)] {
                fs::write(files.push_mut(folder.path().join(format!("{dialect:?}{index}.{stage}"))), text)
                    .unwrap();
            }
        }
    }
    let output =
        Command::new("glslangValidator").args(&files).output().expect("glslangValidator is installed");
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && !report.contains("WARNING"), "{report}");
}
