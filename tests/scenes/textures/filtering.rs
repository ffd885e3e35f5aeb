//! The CPU's sampler, against GL, closed forms and brute force.

use glclassic::{
    app::prelude::*,
    cg::texture::{Filtering, Footprint, Sampler, Texels},
    glam::{Mat2, Mat3, ivec2},
    testing::{Api, Oracle, Tolerance},
};

use super::{color_at, fill, mean_difference};
use crate::session::Session;

fn speckles(size: [u32; 2]) -> Texels {
    let mut random = fastrand::Rng::with_seed(3);
    let pixel = |_, _| image::Rgba([random.u8(..), random.u8(..), random.u8(..), 255]);
    Texels::from(&texture::RgbaImage::from_fn(size[0], size[1], pixel))
}

#[test]
fn the_sampler_equals_gls_up_to_trilinear() {
    const TARGET: TextureTarget = TextureTarget::Texture2D;
    const SIDE: u32 = 48;
    let (sampler, size) = (Sampler::new(speckles([64, 32])), vec2(64.0, 32.0));
    // SAFETY: only whole images are drawn.
    let mut gl = unsafe { Oracle::new("filters", Api::Core, [SIDE; 2], Visual::default()) };
    for level in 0..=6 {
        let (texels, size) =
            (sampler.level([level; 2]).to_bytes(), sampler.level([level; 2]).size().as_ivec2());
        gl.tex_image_2d(
            TARGET,
            level as i32,
            InternalFormat::Rgba,
            Pixels::new(size.to_array(), PixelFormat::Rgba, &texels),
        );
    }
    gl.enable(Capability::Texture2D);
    // GL lets the level be approximate. llvmpipe's is exact where L² is a power of 2.
    let filters = [
        (Filtering::Nearest, Filter::Nearest, [0.3, 2.7]),
        (Filtering::Bilinear, Filter::Linear, [0.3, 2.7]),
        (Filtering::Mipmap, Filter::LinearMipmapNearest, [2.5, 3.2]),
        (Filtering::Trilinear, Filter::LinearMipmapLinear, [0.6, 2.0_f32.sqrt()]),
        (Filtering::Trilinear, Filter::LinearMipmapLinear, [32.0_f32.sqrt(), 8.0]),
    ];
    for (filtering, filter, lengths) in filters {
        gl.tex_parameter(TARGET, TexParam::MinFilter, filter);
        gl.tex_parameter(
            TARGET,
            TexParam::MagFilter,
            if filter == Filter::Nearest { filter } else { Filter::Linear },
        );
        for long in lengths {
            let step = Mat2::from_diagonal(size.recip()) * Mat2::from_scale_angle(long * vec2(0.6, 1.0), 0.4);
            let uv_at = |pixel: Vec2| step * pixel - 0.37;
            fill(&mut gl, |corner| uv_at(corner * SIDE as f32).extend(0.0));
            gl.assert_matches_driver(Tolerance::default());
            let picture = gl.image();
            let differing = picture.enumerate_pixels().filter(|&(x, y, _)| {
                let uv = uv_at(vec2(x as f32, (SIDE - 1 - y) as f32) + 0.5);
                let ours = sampler.sample(filtering, &Footprint { uv, dx: step.x_axis, dy: step.y_axis });
                !color_at(&picture, x, y).abs_diff_eq(ours.truncate(), 2.5 / 255.0)
            });
            let differing = differing.count();
            assert!(differing < (SIDE * SIDE / 200) as usize, "{filtering:?} at L = {long}: {differing}");
        }
    }
}

#[test]
fn a_texel_of_a_smaller_copy_is_the_mean_of_those_it_covers() {
    let (image, sampler) = (speckles([64, 32]), Sampler::new(speckles([64, 32])));
    for (halved, covered) in [([1, 1], ivec2(2, 2)), ([4, 0], ivec2(16, 1)), ([9, 9], ivec2(64, 32))] {
        let (at, count) = (ivec2(3, 2), covered.element_product());
        let sum: Vec4 =
            (0..count).map(|it| image.texel(at * covered + ivec2(it % covered.x, it / covered.x))).sum();
        assert!(sampler.level(halved).texel(at).abs_diff_eq(sum / count as f32, 1e-5), "{halved:?}");
    }
}

#[test]
fn the_scenes_floor_is_the_same_from_the_cpu_and_from_gl_with_every_filter() {
    let mut session = Session::new("10/filtering", Api::Core, "");
    let mut floors = Vec::new();
    for [left, middle, right] in [["nearest", "trilinear", "anisotropic"], ["bicubic", "mipmap", "ripmap"]] {
        let shaders = session.show(&format!("sampler=shaders left={left} middle={middle} right={right}"));
        floors.push((shaders, session.show("sampler=cpu")));
    }
    for (strip, set) in (0..3).flat_map(|strip| [(strip, 0), (strip, 1)]) {
        let pixels = || (80..450).flat_map(|y| (144 * strip..144 * strip + 144).map(move |x| (x, y)));
        let apart = |a, b| mean_difference(pixels().map(|(x, y)| (color_at(a, x, y), color_at(b, x, y))));
        let (same, other) =
            (apart(&floors[set].0, &floors[set].1), apart(&floors[1 - set].0, &floors[set].1));
        // GL takes a footprint from the differences between neighbours, and the CPU from the derivative.
        assert!(same < 1.0 && other > 3.0 * same, "strip {strip} of set {set}: {same} against {other}");
    }
}

#[test]
fn bicubic_reproduces_a_quadratic_and_bilinear_does_not() {
    let quadratic = |Vec2 { x, y }| vec4(x * x, 3.0 * x * y - y * y, (x - y).powi(2) + x, 1.0);
    let texels = Texels::from_fn([10, 12], quadratic);
    let places = (0..400).map(|step| 0.2 + 0.03 * vec2((step % 20) as f32, (step / 20) as f32));
    assert!(places.clone().all(|uv| texels.bicubic(uv).abs_diff_eq(quadratic(uv), 1e-5)));
    assert!(places.clone().any(|uv| !texels.bilinear(uv).abs_diff_eq(quadratic(uv), 2e-3)));
}

#[test]
fn anisotropic_filtering_nears_the_footprints_mean() {
    let squares = texture::checkerboard(4, [Vec3::ZERO, Vec3::ONE]);
    let (image, sampler) = (Texels::from(&squares), Sampler::new(Texels::from(&squares)));
    // The mean error over footprints of 48 × 3 texels that are turned by this angle.
    let error = |filtering, angle: f32| {
        let [dx, dy] =
            [48.0 * Vec2::from_angle(angle), 3.0 * Vec2::from_angle(angle).perp()].map(|it| it / 128.0);
        mean_difference((0..60).map(|step| {
            let uv = (step as f32 * vec2(0.754_878, 0.569_84)).fract();
            let at = |i: u32| {
                uv + dx * (((i % 96) as f32 + 0.5) / 96.0 - 0.5) + dy * (((i / 96) as f32 + 0.5) / 6.0 - 0.5)
            };
            let mean = (0..576).map(|index| image.nearest(at(index))).sum::<Vec4>() / 576.0;
            (sampler.sample(filtering, &Footprint { uv, dx, dy }).truncate(), mean.truncate())
        }))
    };
    for angle in [0.0, 0.6] {
        let errors = [1, 4, 16].map(|most| error(Filtering::Anisotropic(most), angle));
        assert!(errors[1] < errors[0] / 2.0 && errors[2] < errors[1] / 2.0 && errors[2] < 5.0, "{errors:?}");
    }
    let gains = [0.0, 0.6].map(|angle| error(Filtering::Trilinear, angle) / error(Filtering::Ripmap, angle));
    assert!(gains[0] > gains[1] && gains[0] > 1.2, "a ripmap helps along the axes: {gains:?}");
}

#[test]
fn a_footprint_is_the_step_to_the_next_pixel_and_ends_at_the_horizon() {
    let to_texture = Mat3::from_cols_array(&[0.01, 0.002, 0.0003, -0.003, 0.02, -0.002, 0.3, 0.1, 1.0]);
    let at = |x, y| Footprint::on_plane(to_texture, vec2(x, y));
    let ([left, right], [below, above]) =
        ([39.5, 40.5].map(|x| at(x, 300.0)), [299.5, 300.5].map(|y| at(40.0, y)));
    let Footprint { dx, dy, .. } = at(40.0, 300.0).unwrap();
    assert!(dx.abs_diff_eq(right.unwrap().uv - left.unwrap().uv, 1e-4));
    assert!(dy.abs_diff_eq(above.unwrap().uv - below.unwrap().uv, 1e-4));
    assert_eq!(at(40.0, 600.0), None);
}
