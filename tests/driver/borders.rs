//! Border texels. Mesa drops them, so the references are the formulas of OpenGL 2.1, section 3.8.8.

use glclassic::prelude::*;

use crate::{framebuffers::new_texture, harness::*};

const T2D: TextureTarget = TextureTarget::Texture2D;

/// Gives an image of `side` texels inside its border, and those of them all.
fn image(gl: &mut Gl, target: impl Into<ImageTarget>, level: i32, side: i32, seed: u64) -> Vec<u8> {
    let texels = noise(4 * (side as usize + 2).pow(2), seed);
    let pixels = Pixels::new([side + 2; 2], PixelFormat::Rgba, &texels).with_border(1);
    gl.tex_image_2d(target.into(), level, InternalFormat::Rgba8, pixels);
    texels
}

fn sample(gl: &mut Gl, at: Vec3) -> Vec4 {
    gl.tex_coord(at);
    gl.rect([-1.0, -1.0], [1.0, 1.0]);
    Vec4::from(read_pixel::<u8>(gl, [9, 9]).map(f32::from))
}

/// What the specification reads from an image with a border.
fn filtered(texels: &[u8], side: i32, wraps: [Wrap; 2], filter: Filter, at: Vec2) -> Vec4 {
    let size = side as f32;
    let taps = [0, 1].map(|axis| {
        let margin = match wraps[axis] {
            Wrap::Repeat => f32::INFINITY,
            Wrap::ClampToEdge => -0.5,
            Wrap::ClampToBorder => 0.5,
            _ => {
                if filter == Filter::Linear {
                    0.0
                } else {
                    -0.5
                }
            }
        };
        let place = (at[axis] * size).clamp(-margin, size + margin);
        let place = if filter == Filter::Linear { place - 0.5 } else { place.floor() };
        let wrap = |it: i32| if wraps[axis] == Wrap::Repeat { it.rem_euclid(side) } else { it.min(side) };
        let (first, share) = (place.floor() as i32, place - place.floor());
        [(wrap(first), 1.0 - share), (wrap(first + 1), share)]
    });
    let texel = |x: i32, y: i32| {
        Vec4::from_array(std::array::from_fn(|c| {
            texels[4 * ((y + 1) * (side + 2) + x + 1) as usize + c].into()
        }))
    };
    pairs(taps[0], taps[1]).into_iter().map(|((x, a), (y, b))| texel(x, y) * a * b).sum()
}

#[track_caller]
fn assert_close(found: Vec4, wanted: Vec4, case: std::fmt::Arguments) {
    assert!(found.abs_diff_eq(wanted, 2.0), "{found} and not {wanted}, for {case}");
}

#[test]
fn filters_read_the_border_under_each_wrap_mode() {
    on_both_hosts(Visual::default(), |gl| {
        new_texture(gl, T2D);
        gl.enable(Capability::Texture2D);
        let texels = image(gl, T2D, 0, 4, 1);
        let wraps =
            [[Wrap::Clamp; 2], [Wrap::ClampToBorder, Wrap::Repeat], [Wrap::ClampToEdge, Wrap::ClampToBorder]];
        for (wraps, filter) in pairs(wraps, [Filter::Linear, Filter::Nearest]) {
            gl.tex_parameter(T2D, TexParam::WrapS, wraps[0]);
            gl.tex_parameter(T2D, TexParam::WrapT, wraps[1]);
            [TexParam::MinFilter, TexParam::MagFilter]
                .into_iter()
                .for_each(|it| gl.tex_parameter(T2D, it, filter));
            for at in pairs([-0.3, 0.03, 0.4, 0.97, 1.06], [-0.05, 0.6, 1.4]).into_iter().map(Vec2::from) {
                let wanted = filtered(&texels, 4, wraps, filter, at);
                assert_close(sample(gl, at.extend(0.0)), wanted, format_args!("{wraps:?}, {filter} at {at}"));
            }
        }
    });
}

#[test]
fn each_level_has_its_own_border() {
    on_both_hosts(Visual::default(), |gl| {
        new_texture(gl, T2D);
        gl.enable(Capability::Texture2D);
        let levels = [0, 1, 2].map(|level| image(gl, T2D, level, 4 >> level, level as u64));
        gl.tex_parameter(T2D, TexParam::MinFilter, Filter::LinearMipmapLinear);
        [TexParam::WrapS, TexParam::WrapT].into_iter().for_each(|it| gl.tex_parameter(T2D, it, Wrap::Clamp));
        gl.tex_parameter(T2D, TexParam::MinLod, 1.25);
        let at = vec2(0.02, 1.5);
        let [fine, coarse] =
            [1, 2].map(|level| filtered(&levels[level], 4 >> level, [Wrap::Clamp; 2], Filter::Linear, at));
        assert_close(sample(gl, at.extend(0.0)), fine.lerp(coarse, 0.25), format_args!("given levels"));

        let mut texels = [[0_u8, 0, 255, 255]; 36];
        (0..6).for_each(|row| texels[6 * row] = [255, 0, 0, 255]);
        gl.tex_parameter(T2D, TexParam::GenerateMipmap, true);
        gl.tex_sub_image_2d(T2D, 0, [-1, -1], Pixels::new([6, 6], PixelFormat::Rgba, texels.as_flattened()));
        assert_close(
            sample(gl, Vec3::Y / 2.0),
            vec4(127.5, 0.0, 127.5, 255.0),
            format_args!("derived levels"),
        );
    });
}

#[test]
fn a_cubes_faces_and_a_volume_have_borders() {
    on_both_hosts(Visual::default(), |gl| {
        let linear = |gl: &mut Gl, target| {
            new_texture(gl, target);
            [TexParam::MinFilter, TexParam::MagFilter]
                .into_iter()
                .for_each(|it| gl.tex_parameter(target, it, Filter::Linear));
            [TexParam::WrapS, TexParam::WrapT, TexParam::WrapR]
                .into_iter()
                .for_each(|it| gl.tex_parameter(target, it, Wrap::Clamp));
        };
        linear(gl, TextureTarget::Texture3D);
        gl.enable(Capability::Texture3D);
        let slices = [[200_u8; 4], [100; 4], [0; 4]].map(|texel| [texel; 9]);
        let pixels =
            Pixels::new([3; 3], PixelFormat::Rgba, slices.as_flattened().as_flattened()).with_border(1);
        gl.tex_image_3d(TextureTarget::Texture3D, 0, InternalFormat::Rgba8, pixels);
        assert_close(sample(gl, vec3(0.5, 0.5, 0.0)), Vec4::splat(150.0), format_args!("a volume"));

        linear(gl, TextureTarget::CubeMap);
        gl.enable(Capability::TextureCubeMap);
        // Table 3.19, for s = 0.95 and t = 0.1.
        let (s, t) = (0.9, -0.8);
        let ways = [[1.0, -t, -s], [-1.0, -t, s], [s, 1.0, t], [s, -1.0, -t], [s, -t, 1.0], [-s, -t, -1.0]];
        let face = |at: u32| ImageTarget::from_raw(consts::TEXTURE_CUBE_MAP_POSITIVE_X + at).unwrap();
        let faces = Vec::from_iter((0..6).map(|at| image(gl, face(at), 0, 2, at.into())));
        for (texels, way) in faces.iter().zip(ways) {
            let wanted = filtered(texels, 2, [Wrap::Clamp; 2], Filter::Linear, vec2(0.95, 0.1));
            assert_close(sample(gl, way.into()), wanted, format_args!("{way:?}"));
        }
    });
}

#[test]
fn borders_are_copied_and_read_back() {
    on_both_hosts(Visual::default(), |gl| {
        new_texture(gl, T2D);
        let (given, mut found) = (image(gl, T2D, 0, 4, 1), [0; 144]);
        gl.get_tex_image(T2D, 0, PixelFormat::Rgba, PixelType::UnsignedByte, &mut found);
        assert_eq!(given, found);

        let drawn = noise(144, 2);
        gl.draw_pixels(Pixels::new([6, 6], PixelFormat::Rgba, &drawn));
        gl.copy_tex_image_2d(T2D, 0, InternalFormat::Rgba8, [0, 0], [6, 6], 1);
        gl.get_tex_image(T2D, 0, PixelFormat::Rgba, PixelType::UnsignedByte, &mut found);
        assert_eq!(drawn, found);
    });
}

#[test]
fn a_bordered_image_keeps_its_stencil_values() {
    on_both_hosts(Visual::default(), |gl| {
        new_texture(gl, T2D);
        let (given, mut found) = (std::array::from_fn::<_, 16, _>(|at| 0x4000_0010 + at as u32), [0_u32; 16]);
        let (format, kind) = (PixelFormat::DepthStencil, PixelType::UnsignedInt248);
        let pixels =
            Pixels::from_bytes(PixelLayout::new([4, 4], format, kind), Some(bytemuck::cast_slice(&given)));
        gl.tex_image_2d(T2D, 0, InternalFormat::Depth24Stencil8, pixels.with_border(1));
        gl.get_tex_image(T2D, 0, format, kind, bytemuck::cast_slice_mut(&mut found));
        assert_eq!(given.map(|word| word as u8), found.map(|word| word as u8));
    });
}

#[test]
fn gl_clamp_gives_a_nearest_filter_the_last_texel() {
    on_both_hosts(Visual::default(), |gl| {
        new_texture(gl, T2D);
        gl.enable(Capability::Texture2D);
        gl.tex_image_2d(T2D, 0, InternalFormat::Rgba8, Pixels::new([1, 1], PixelFormat::Rgba, &[200_u8; 4]));
        gl.tex_parameter(T2D, TexParam::WrapS, Wrap::Clamp);
        gl.tex_parameter(T2D, TexParam::MinFilter, Filter::Linear);
        assert_close(sample(gl, vec3(1.5, 0.5, 0.0)), Vec4::splat(200.0), format_args!("magnifying"));
        gl.tex_parameter(T2D, TexParam::MinLod, 1.0);
        assert_close(sample(gl, vec3(1.5, 0.5, 0.0)), Vec4::splat(100.0), format_args!("minifying"));
    });
}
