use glclassic::{
    prelude::*,
    testing::{Api, Tolerance},
};

use crate::harness::*;

const T2D: TextureTarget = TextureTarget::Texture2D;
const FORMATS: [InternalFormat; 6] = {
    use InternalFormat::*;
    [Alpha, Luminance, LuminanceAlpha, Intensity, Rgb, Rgba]
};

fn mipmapped(gl: &mut Gl) {
    texture(gl, InternalFormat::Rgb, 0);
    for level in 0..7 {
        let side = 64 >> level;
        let texels = noise(4 * side * side, level as u64);
        gl.tex_image_2d(
            T2D,
            level,
            InternalFormat::Rgb,
            Pixels::new([side as i32; 2], PixelFormat::Rgba, &texels),
        );
    }
}

fn floor(gl: &mut Gl) {
    camera(gl);
    gl.rotate(-80.0, Vec3::X);
    gl.scale([1.0, 2.0, 1.0]);
    square(gl, 0.0, 2.0);
}

#[test]
fn filters() {
    each(pairs(all::<Filter>(), [Filter::Nearest, Filter::Linear]), |gl, (min, mag)| {
        mipmapped(gl);
        gl.tex_parameter(T2D, TexParam::MinFilter, min);
        gl.tex_parameter(T2D, TexParam::MagFilter, mag);
        floor(gl);
    });
}

#[test]
fn levels_of_detail() {
    let cases = [
        (TexParam::BaseLevel, 2.0),
        (TexParam::MaxLevel, 1.0),
        (TexParam::MinLod, 2.5),
        (TexParam::MaxLod, 0.7),
        (TexParam::LodBias, 1.5),
    ];
    each(cases, |gl, (name, value)| {
        mipmapped(gl);
        gl.tex_parameter(T2D, TexParam::MinFilter, Filter::LinearMipmapLinear);
        gl.tex_parameter(T2D, name, value);
        floor(gl);
    });
}

#[test]
fn generated_mipmaps() {
    once(|gl| {
        texture(gl, InternalFormat::Rgb, 0);
        gl.tex_parameter(T2D, TexParam::GenerateMipmap, true);
        gl.tex_image_2d(
            T2D,
            0,
            InternalFormat::Rgba,
            Pixels::new([64, 32], PixelFormat::Rgba, &noise(8192, 5)),
        );
        gl.tex_parameter(T2D, TexParam::MinFilter, Filter::LinearMipmapLinear);
        floor(gl);
    });
}

#[test]
fn wrap_modes_and_the_border_colour() {
    each(pairs(all::<Wrap>(), [Filter::Nearest, Filter::Linear]), |gl, (wrap, filter)| {
        texture(gl, InternalFormat::Rgba, 1);
        gl.tex_parameter(T2D, TexParam::BorderColor, [1.0, 0.5, 0.0, 0.7]);
        [TexParam::MinFilter, TexParam::MagFilter]
            .into_iter()
            .for_each(|name| gl.tex_parameter(T2D, name, filter));
        [TexParam::WrapS, TexParam::WrapT].into_iter().for_each(|name| gl.tex_parameter(T2D, name, wrap));
        square(gl, -0.613, 1.57);
    });
}

#[test]
fn gl_clamp_mixes_edge_texels_with_the_border() {
    on_both_hosts(Visual::default(), |gl| {
        texture(gl, InternalFormat::Rgb, 0);
        gl.tex_image_2d(T2D, 0, InternalFormat::Rgb, Pixels::new([1, 1], PixelFormat::Rgb, &[255_u8, 0, 0]));
        gl.tex_parameter(T2D, TexParam::WrapS, Wrap::Clamp);
        gl.tex_parameter(T2D, TexParam::BorderColor, [0.0, 0.0, 1.0, 1.0]);
        gl.tex_coord([7.0, 0.5]);
        gl.rect([-1.0, -1.0], [1.0, 1.0]);
        gl.assert_pixel(9, 9, [128, 0, 128]);
    });
}

#[test]
fn environment_modes_on_every_format() {
    let cases = pairs(all::<TexEnvMode>(), FORMATS).into_iter();
    // GL defines decals only for RGB and RGBA.
    let defined = cases.filter(|&(mode, format)| mode != TexEnvMode::Decal || FORMATS[4..].contains(&format));
    each(defined, |gl, (mode, format)| {
        texture(gl, format, 2);
        gl.tex_env(TexEnvParam::Mode, mode);
        gl.tex_env(TexEnvParam::Color, [0.9, 0.2, 0.5, 0.3]);
        square(gl, 0.0, 1.0);
    });
}

#[test]
fn combiners() {
    each(all::<CombineFunc>(), |gl, func| {
        texture(gl, InternalFormat::Rgba, 3);
        gl.active_texture(TextureUnit::T1);
        texture(gl, InternalFormat::Rgba, 4);
        gl.multi_tex_coord(TextureUnit::T1, [0.3, 0.6]);
        gl.tex_env(TexEnvParam::Mode, TexEnvMode::Combine);
        gl.tex_env(TexEnvParam::Color, [0.9, 0.2, 0.5, 0.3]);
        gl.tex_env(TexEnvParam::CombineRgb, func);
        gl.tex_env(TexEnvParam::Src1Rgb, CombineSource::Texture0);
        gl.tex_env(TexEnvParam::Operand1Rgb, CombineOperand::OneMinusSrcColor);
        gl.tex_env(TexEnvParam::RgbScale, 2.0);
        gl.tex_env(TexEnvParam::CombineAlpha, CombineFunc::Subtract);
        gl.tex_env(TexEnvParam::Src0Alpha, CombineSource::PrimaryColor);
        gl.tex_env(TexEnvParam::Operand1Alpha, CombineOperand::OneMinusSrcAlpha);
        square(gl, 0.0, 1.0);
    });
}

#[test]
fn eight_units_with_everything_else_on() {
    each([PolygonMode::Fill, PolygonMode::Point], |gl, mode| {
        camera(gl);
        for unit in all::<TextureUnit>() {
            gl.active_texture(unit);
            texture(gl, InternalFormat::Rgb, unit.index() as u64);
            gl.tex_env(TexEnvParam::Mode, [TexEnvMode::Add, TexEnvMode::Modulate][unit.index() % 2]);
            gl.multi_tex_coord(unit, hue(unit.index()).with_w(1.0));
        }
        all::<ClipPlane>().for_each(|plane| gl.enable(plane));
        [Capability::Lighting, Capability::Light0, Capability::Fog].into_iter().for_each(|it| gl.enable(it));
        gl.fog(FogParam::Density, 0.1);
        gl.light_model(LightModelParam::TwoSide, true);
        gl.light_model(LightModelParam::ColorControl, ColorControl::SeparateSpecularColor);
        gl.polygon_mode(Face::FrontAndBack, mode);
        torus(gl);
    });
}

#[test]
fn generated_coordinates_and_the_texture_matrix() {
    each(all::<TexGenMode>(), |gl, mode| {
        camera(gl);
        texture(gl, InternalFormat::Rgb, 5);
        for (coord, switch) in
            [(TexCoordName::S, Capability::TextureGenS), (TexCoordName::T, Capability::TextureGenT)]
        {
            gl.enable(switch);
            gl.tex_gen(coord, TexGenParam::Mode, mode);
            gl.tex_gen(coord, TexGenParam::ObjectPlane, hue(coord.index()));
            gl.tex_gen(coord, TexGenParam::EyePlane, hue(coord.index() + 2));
        }
        gl.rotate(30.0, Vec3::X);
        gl.matrix_mode(MatrixMode::Texture);
        gl.mult_matrix(Mat4::from_cols(Vec4::X, vec4(0.3, 0.8, 0.0, 0.1), Vec4::Z, vec4(0.2, 0.0, 0.0, 1.5)));
        torus(gl);
    });
}

#[test]
fn one_and_three_dimensions_and_cube_maps() {
    each([TextureTarget::Texture1D, TextureTarget::Texture3D, TextureTarget::CubeMap], |gl, target| {
        // The 2D texture stays enabled: 1D yields to it, and the others win.
        if target != TextureTarget::Texture1D {
            texture(gl, InternalFormat::Rgb, 6);
        }
        gl.enable(Capability::from_raw(target.raw()).unwrap());
        gl.tex_parameter(target, TexParam::MinFilter, Filter::Nearest);
        gl.tex_parameter(target, TexParam::MagFilter, Filter::Nearest);
        let (texels, internal, rgba) = (noise(256, 7), InternalFormat::Rgba, PixelFormat::Rgba);
        match target {
            TextureTarget::Texture1D => gl.tex_image_1d(target, 0, internal, Pixels::new([8], rgba, &texels)),
            TextureTarget::Texture3D => {
                gl.tex_image_3d(target, 0, internal, Pixels::new([4, 4, 4], rgba, &texels))
            }
            _ => all::<ImageTarget>().skip(3).take(6).enumerate().for_each(|(index, face)| {
                gl.tex_image_2d(face, 0, internal, Pixels::new([4, 4], rgba, &texels[16 * index..]));
            }),
        }
        square(gl, -0.613, 1.57);
    });
}

#[test]
fn rectangles_count_texels() {
    each([Wrap::Clamp, Wrap::ClampToEdge, Wrap::ClampToBorder], |gl, wrap| {
        let target = TextureTarget::Rectangle;
        // The 2D texture stays enabled, and yields.
        texture(gl, InternalFormat::Rgb, 6);
        gl.enable(Capability::TextureRectangle);
        gl.tex_parameter(target, TexParam::MinFilter, Filter::Nearest);
        gl.tex_parameter(target, TexParam::MagFilter, Filter::Nearest);
        gl.tex_parameter(target, TexParam::WrapS, wrap);
        gl.tex_image_2d(
            target,
            0,
            InternalFormat::Rgb,
            Pixels::new([5, 3], PixelFormat::Rgba, &noise(60, 7)),
        );
        square(gl, -0.613, 5.57);
    });
}

#[test]
fn point_sprites() {
    each([false, true], |gl, replace| {
        texture(gl, InternalFormat::Rgb, 6);
        gl.tex_parameter(T2D, TexParam::MinFilter, Filter::Nearest);
        gl.tex_parameter(T2D, TexParam::MagFilter, Filter::Nearest);
        gl.enable(Capability::PointSprite);
        gl.tex_env(TexEnvParam::CoordReplace, i32::from(replace));
        gl.point_size(32.0);
        gl.tex_coord([0.3, 0.6]);
        gl.primitive(Primitive::Points, |gl| {
            [[-0.5, 0.25], [0.5, -0.5]].into_iter().for_each(|at| gl.vertex(at))
        });
    });
}

#[test]
fn sprites_run_down_or_up() {
    each(all::<SpriteOrigin>(), |gl, origin| {
        texture(gl, InternalFormat::Rgb, 5);
        gl.enable(Capability::PointSprite);
        gl.tex_env(TexEnvParam::CoordReplace, true);
        gl.point_parameter(PointParam::SpriteCoordOrigin, origin);
        gl.point_size(32.0);
        gl.primitive(Primitive::Points, |gl| gl.vertex([0.5, 0.25]));
    });
}

#[test]
fn anisotropy_sharpens_a_slanted_texture_where_the_host_has_it() {
    let draw = |gl: &mut Gl, most: f32| {
        texture(gl, InternalFormat::Rgb, 5);
        gl.generate_mipmap(T2D);
        gl.tex_parameter(T2D, TexParam::MinFilter, Filter::LinearMipmapLinear);
        gl.tex_parameter(T2D, TexParam::MaxAnisotropy, most);
        gl.matrix_mode(MatrixMode::Texture);
        gl.load_matrix(Mat4::from_scale(vec3(8.0, 64.0, 1.0)));
        square(gl, 0.0, 1.0);
    };
    for api in Api::ALL {
        let mut gl = oracle("", api, Visual::default());
        draw(&mut gl, 1.0);
        let plain = gl.image();
        draw(&mut gl, 8.0);
        assert_eq!(gl.image() != plain, api == Api::Core);
        if api == Api::Core {
            gl.assert_matches_driver(Tolerance::default());
        }
    }
}

#[test]
fn shadow_maps() {
    let modes = [BaseFormat::Luminance, BaseFormat::Intensity, BaseFormat::Alpha];
    each(pairs(modes, all::<CompareMode>()), |gl, (mode, compare)| {
        camera(gl);
        torus(gl);
        texture(gl, InternalFormat::Rgb, 0);
        gl.copy_tex_image_2d(T2D, 0, InternalFormat::DepthComponent, [32, 32], [64, 64], 0);
        gl.tex_parameter(T2D, TexParam::MinFilter, Filter::Nearest);
        gl.tex_parameter(T2D, TexParam::MagFilter, Filter::Nearest);
        gl.tex_parameter(T2D, TexParam::DepthMode, mode);
        gl.tex_parameter(T2D, TexParam::CompareMode, compare);
        gl.clear(ClearMask::COLOR | ClearMask::DEPTH);
        square(gl, 0.0, 1.0);
    });
}

#[test]
fn copies_and_partial_updates() {
    for visual in [Visual::default(), Visual { alpha: false, ..Visual::default() }] {
        each_within(visual, Tolerance::default(), FORMATS, |gl, format| {
            figure(gl, Primitive::Polygon);
            texture(gl, format, 8);
            gl.copy_tex_image_2d(T2D, 0, format, [10, 20], [64, 32], 0);
            square(gl, 0.0, 1.0);
            // The square above must be drawn with the texels of its own time.
            gl.tex_sub_image_2d(T2D, 0, [5, 9], Pixels::new([8, 8], PixelFormat::Rgba, &noise(256, 9)));
            gl.copy_tex_sub_image_2d(T2D, 0, [30, 2], [70, 70], [20, 20]);
            gl.scale([0.6, 0.6, 1.0]);
            square(gl, 0.0, 1.0);
        });
    }
}

#[test]
fn rows_follow_the_unpack_alignment() {
    each([1, 2, 4, 8], |gl, alignment| {
        texture(gl, InternalFormat::Rgb, 0);
        gl.pixel_store(PixelStoreParam::UnpackAlignment, alignment);
        gl.tex_image_2d(
            T2D,
            0,
            InternalFormat::Luminance,
            Pixels::new([5, 5], PixelFormat::Luminance, &noise(40, 10)),
        );
        square(gl, 0.0, 1.0);
    });
}

#[test]
fn a_binding_outlives_changes_of_mode() {
    once(|gl| {
        texture(gl, InternalFormat::Rgb, 11);
        gl.tex_coord([0.3, 0.4]);
        figure(gl, Primitive::LineLoop);
        gl.scale([0.6, 0.6, 1.0]);
        square(gl, 0.0, 1.0);
    });
}

#[test]
fn images_read_back_as_they_went_in() {
    on_both_hosts(Visual::default(), |gl| {
        let texels = noise(256, 12);
        let mut back = vec![0; 256];
        for (target, size) in [(ImageTarget::Texture2D, [8, 8, 1]), (ImageTarget::Texture3D, [4, 4, 4])] {
            let define = if size[2] == 1 { Gl::tex_image_2d } else { Gl::tex_image_3d };
            define(gl, target, 2, InternalFormat::Rgba, Pixels::new(size, PixelFormat::Rgba, &texels));
            gl.get_tex_image(target, 2, PixelFormat::Rgba, PixelType::UnsignedByte, &mut back);
            assert_eq!(back, texels, "{target}");
        }
        gl.tex_image_2d(
            T2D,
            0,
            InternalFormat::DepthComponent,
            Pixels::new([16, 16], PixelFormat::DepthComponent, &texels),
        );
        gl.get_tex_image(T2D, 0, PixelFormat::DepthComponent, PixelType::UnsignedByte, &mut back);
        assert_eq!(back, texels);
    });
}
