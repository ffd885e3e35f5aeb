//! Lighting, textures, fog and the per-fragment operations.

use super::*;

#[test]
fn lighting_shading_generated_coordinates_and_fog() {
    for_seeds(24, |gl, case, random| {
        assert_agrees(gl, case, |gl| {
            lights(gl, random);
            fog(gl, random);
            use Capability::*;
            [Lighting, Lighting, PerPixelLighting, Normalize, ColorSum, TextureGenS]
                .into_iter()
                .for_each(|it| maybe(gl, random, it));
            gl.tex_gen(TexCoordName::S, TexGenParam::Mode, any::<TexGenMode>(random));
            if random.bool() {
                texture(gl, random, TextureTarget::Texture2D, InternalFormat::Rgb, 1, 0);
            }
            gl.shade_model(any(random));
            gl.front_face(any(random));
            slanted(gl, random);
        });
    });
}

#[test]
fn environments_of_several_units() {
    for_seeds(30, |gl, case, random| {
        assert_agrees(gl, case, |gl| {
            for unit in [TextureUnit::T0, TextureUnit::T2] {
                gl.active_texture(unit);
                gl.bind_texture(TextureTarget::Texture2D, 1 + unit.index() as u32);
                let format = pick(random, FORMATS);
                texture(gl, random, TextureTarget::Texture2D, format, 1, 0);
                gl.tex_env(TexEnvParam::Mode, if random.bool() { TexEnvMode::Combine } else { any(random) });
                gl.tex_env(TexEnvParam::Color, color(random));
                use {CombineSource::*, TexEnvParam::*};
                gl.tex_env(CombineRgb, any::<CombineFunc>(random));
                gl.tex_env(CombineAlpha, CombineFunc::ALL[random.usize(..6)]);
                for name in [Src0Rgb, Src1Rgb, Src2Rgb, Src0Alpha, Src1Alpha, Src2Alpha] {
                    let other = pick(random, [Texture0, Texture0, Texture1, Texture2]);
                    gl.tex_env(name, pick(random, [Texture, Constant, PrimaryColor, Previous, other]));
                }
                for (rgb, alpha) in
                    [(Operand0Rgb, Operand0Alpha), (Operand1Rgb, Operand1Alpha), (Operand2Rgb, Operand2Alpha)]
                {
                    gl.tex_env(rgb, any::<CombineOperand>(random));
                    gl.tex_env(alpha, CombineOperand::ALL[random.usize(2..4)]);
                }
                [RgbScale, AlphaScale]
                    .into_iter()
                    .for_each(|name| gl.tex_env(name, pick(random, [1.0, 1.0, 2.0])));
            }
            slanted(gl, random);
        });
    });
}

/// Fills the window, with coordinates that take `step` texels of 8 from pixel to pixel. Drivers may approximate the logarithm
/// in the level of detail, but are exact for powers of two.
pub(super) fn upright(gl: &mut Gl, first: Vec3, step: f32) {
    gl.primitive(Primitive::Quads, |gl| {
        for corner in [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y] {
            gl.tex_coord(first + (corner * step * SIDE as f32 / 8.0).extend(0.0));
            gl.vertex(2.0 * corner - 1.0);
        }
    });
}

#[test]
fn filters_wrap_modes_borders_and_comparisons() {
    use TextureTarget::*;
    for_seeds(60, |gl, case, random| {
        assert_agrees(gl, case, |gl| {
            let target = pick(random, [Texture1D, Texture2D, Texture2D, Texture3D]);
            let is_depth = target != Texture3D && random.u8(..4) == 0;
            let format = if is_depth { InternalFormat::DepthComponent } else { pick(random, FORMATS) };
            let border = i32::from(random.u8(..5) == 0);
            texture(gl, random, target, format, 4, border);
            gl.tex_parameter(target, TexParam::MinFilter, any::<Filter>(random));
            gl.tex_parameter(target, TexParam::MagFilter, pick(random, [Filter::Nearest, Filter::Linear]));
            let wraps: [Wrap; 3] = [(); 3].map(|()| any(random));
            for (name, wrap) in [TexParam::WrapS, TexParam::WrapT, TexParam::WrapR].into_iter().zip(wraps) {
                gl.tex_parameter(target, name, wrap);
            }
            gl.tex_parameter(target, TexParam::BorderColor, color(random));
            // Under GL_CLAMP, the bias reaches the driver as steeper slopes.
            if !wraps.contains(&Wrap::Clamp) {
                gl.tex_parameter(target, TexParam::LodBias, pick(random, [0.0, 0.3, 0.7]));
            }
            let base = pick(random, [0.0, 0.0, 1.0]);
            gl.tex_parameter(target, TexParam::BaseLevel, base);
            gl.tex_parameter(target, TexParam::MaxLod, pick(random, [9.0, 9.0, 1.25]));
            let compare =
                if gl.machine.device.caps.is_core() { any(random) } else { CompareMode::RToTexture };
            gl.tex_parameter(target, TexParam::CompareMode, compare);
            gl.tex_parameter(target, TexParam::CompareFunc, any::<CompareFunc>(random));
            gl.tex_parameter(
                target,
                TexParam::DepthMode,
                pick(random, [BaseFormat::Alpha, BaseFormat::Intensity]),
            );
            let step = pick(random, [0.25, 0.5, 2.0, 4.0]) * (1.0 + base);
            upright(gl, color(random).truncate() - vec3(2.0 * step, 2.0 * step, 0.0), step);
        });
    });
}

#[test]
fn each_face_of_a_cube_map_and_a_rectangle() {
    let (mut gl, random) = (open(Api::Core), &mut Rng::with_seed(1));
    let directions =
        Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]).map(|it| (TextureTarget::CubeMap, it));
    for (target, middle) in directions.chain([(TextureTarget::Rectangle, Vec3::splat(3.7))]) {
        assert_agrees(&mut gl, &format!("{target} at {middle}"), |gl| {
            texture(gl, random, target, InternalFormat::Rgba, 1, 0);
            gl.tex_parameter(target, TexParam::MagFilter, Filter::Linear);
            gl.matrix_mode(MatrixMode::Texture);
            gl.translate(middle);
            gl.rotate(50.0, [1.0, 2.0, 3.0]);
            upright(gl, Vec3::splat(-0.2), 0.125);
        });
    }
}

#[test]
fn the_border_of_a_depth_texture_is_the_first_component_of_its_colour() {
    let all = explained(&mut open(Api::Gles), &PIXELS[..1], |gl| {
        let target = TextureTarget::Texture2D;
        texture(gl, &mut Rng::with_seed(0), target, InternalFormat::DepthComponent, 1, 0);
        gl.tex_parameter(target, TexParam::WrapS, Wrap::ClampToBorder);
        gl.tex_parameter(target, TexParam::BorderColor, [0.2, 0.0, 0.0, 0.8]);
        gl.tex_parameter(target, TexParam::DepthMode, BaseFormat::Alpha);
        upright(gl, Vec3::splat(2.0), 0.5);
    });
    assert_eq!([all[0].1.computed, all[0].1.drawn].map(|it| to_rgba8(it.unwrap())[3]), [51; 2]);
}

#[test]
fn a_sample_lists_its_texels_and_their_weights() {
    let all = explained(&mut open(Api::Core), &[[0, 1]], |gl| {
        texture(gl, &mut Rng::with_seed(0), TextureTarget::Texture2D, InternalFormat::Rgb, 4, 0);
        gl.tex_parameter(TextureTarget::Texture2D, TexParam::MinFilter, Filter::LinearMipmapLinear);
        gl.tex_parameter(TextureTarget::Texture2D, TexParam::LodBias, 0.25);
        upright(gl, Vec3::ZERO, 1.0);
    });
    let sample =
        all[0].1.rows.iter().find_map(|row| if let Row::Sample(it) = row { Some(it) } else { None }).unwrap();
    let texels = Vec::from_iter(sample.texels.iter().map(|it| (it.level, &it.place[..], it.weight * 64.0)));
    // The centre of texel (0, 1) of level 0 lies at (¼, ¾) in texels of level 1, which repeats.
    let expected: [(_, &[_], _); 5] =
        [(0, &[0, 1], 48.0), (1, &[3, 0], 3.0), (1, &[0, 0], 9.0), (1, &[3, 1], 1.0), (1, &[0, 1], 3.0)];
    assert_eq!((sample.lod, &texels[..]), (0.25, &expected[..]));
}

#[test]
fn the_alpha_test_blending_logic_ops_and_masks() {
    let mut verdicts = Vec::new();
    for_seeds(48, |gl, case, random| {
        verdicts.extend(assert_agrees(gl, case, |gl| {
            gl.enable(Capability::Blend);
            let [source, source_alpha] = [(); 2].map(|()| any(random));
            let [stored, stored_alpha] = [(); 2].map(|()| BlendFactor::ALL[random.usize(..14)]);
            gl.blend_func_separate(source, stored, source_alpha, stored_alpha);
            gl.blend_equation_separate(any(random), any(random));
            gl.blend_color(color(random));
            gl.color_mask(true, random.u8(..4) > 0, true, random.u8(..4) > 0);
            gl.alpha_func(any(random), 0.5);
            maybe(gl, random, Capability::AlphaTest);
            if random.u8(..3) > 0 {
                return slanted(gl, random);
            }
            // A colour between two bytes could round either way, and change every bit.
            gl.enable(Capability::ColorLogicOp);
            gl.logic_op(any(random));
            gl.color((color(random) * 255.0).round() / 255.0);
            upright(gl, Vec3::ZERO, 1.0);
        }));
    });
    assert!(verdicts.contains(&Verdict::Alpha) && verdicts.contains(&Verdict::Drawn));
}

#[test]
fn points_lines_outlines_and_corners_behind_the_eye() {
    for_seeds(6, |gl, case, random| {
        // They lie over the centres of the pixels (8, 8), (24, 8) and (24, 24).
        let corners = [([8.5, 8.5], 2.0), ([24.5, 8.5], 4.0), ([24.5, 24.5], 3.0)]
            .map(|(at, depth)| ((Vec2::from(at) / 16.0 - 1.0) * 0.4 * depth).extend(2.5 - depth));
        let mut check = |mode, polygons, pixels: &[[i32; 2]], corners: [Vec3; 3]| {
            assert_agrees_at(gl, &format!("{case}, {mode}, {polygons}"), pixels, |gl| {
                texture(gl, random, TextureTarget::Texture2D, InternalFormat::Rgb, 1, 0);
                gl.tex_env(TexEnvParam::CoordReplace, 1.0);
                maybe(gl, random, Capability::PointSprite);
                gl.point_parameter(PointParam::SpriteCoordOrigin, any::<SpriteOrigin>(random));
                gl.point_size(7.0);
                gl.shade_model(any(random));
                gl.polygon_mode(Face::FrontAndBack, polygons);
                perspective(gl);
                gl.primitive(mode, |gl| corners.into_iter().for_each(|at| vertex(gl, random, at)));
            });
        };
        let (on_points, on_lines) = ([[7, 10], [26, 23]], [[13, 8], [24, 19], [14, 14]]);
        check(Primitive::Points, PolygonMode::Fill, &on_points, corners);
        check(Primitive::Triangles, PolygonMode::Point, &on_points, corners);
        check(Primitive::LineLoop, PolygonMode::Fill, &on_lines, corners);
        check(Primitive::Polygon, PolygonMode::Line, &on_lines, corners);
        let floor = [vec3(-3.0, -0.6, -3.0), vec3(3.0, -0.5, -3.0), vec3(0.0, -0.6, 6.0)];
        check(Primitive::Triangles, PolygonMode::Fill, &[[15, 2], [20, 7]], floor);
    });
}
