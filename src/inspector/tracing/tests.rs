use image::RgbImage;

use super::frame::{Effects, TracedFrame};
use crate::{
    glut::shapes,
    math::Mesh,
    prelude::*,
    raytracer::{Progress, trace::Film},
    scene::{Model, assets, stage},
    testing::Offscreen,
    ui::palette,
};

const SIZE: [u32; 2] = [160, 120];
const NONE: Effects = Effects { shadows: false, bounces: false, smooth_edges: false };

/// GL's picture of a frame, lit for each pixel, and the frame as the tracer takes it.
fn drawn(draw: impl FnOnce(&mut Gl)) -> (RgbImage, Option<TracedFrame>) {
    let mut gl = Offscreen::new(SIZE[0], SIZE[1]);
    let frame = TracedFrame::capture(&mut gl, |gl| {
        gl.raw_begin_display();
        stage::clear(gl);
        gl.enable(Capability::PerPixelLighting);
        draw(gl);
        gl.swap_buffers();
        gl.raw_end_display();
    });
    (image::DynamicImage::from(gl.image()).into_rgb8(), frame)
}

fn traced(frame: &TracedFrame, effects: Effects, samples: u32) -> RgbImage {
    let mut film = Film::new(frame.shot(effects));
    film.expose(samples, &Progress::default());
    film.picture().developed(1.0)
}

/// Of the pixels that GL has drawn, 99% must be within 2/255, and nothing may be lost.
#[track_caller]
fn assert_matches_gl(draw: impl FnOnce(&mut Gl)) {
    let (expected, frame) = drawn(draw);
    let frame = frame.unwrap();
    assert_eq!(Vec::from_iter(frame.omissions.lines()), [""; 0]);
    let found = traced(&frame, NONE, 1);
    let drawn = expected.pixels().filter(|pixel| pixel.0 != [0x17, 0x1b, 0x24]).count();
    let differs = |(a, b): &(&image::Rgb<u8>, &image::Rgb<u8>)| (0..3).any(|k| a[k].abs_diff(b[k]) > 2);
    let differing = found.pixels().zip(expected.pixels()).filter(differs).count();
    assert!(drawn > 3000 && differing * 100 <= drawn, "{differing} of {drawn} pixels differ");
}

fn look(gl: &mut Gl, project: impl FnOnce(&mut Gl)) {
    gl.matrix_mode(MatrixMode::Projection);
    project(gl);
    gl.matrix_mode(MatrixMode::Modelview);
    glu::look_at(gl, [1.0, 3.0, 5.0], [0.0; 3], Vec3::Y);
}

fn perspective(gl: &mut Gl) {
    look(gl, |gl| glu::perspective(gl, 35.0, 4.0 / 3.0, 0.5, 30.0));
}

/// A square about the origin at the height `y`, whose texture coordinates run from −1 to 2.
fn floor(gl: &mut Gl, y: f32, half: f32) {
    gl.begin(Primitive::TriangleFan);
    gl.normal(Vec3::Y);
    for uv in [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y] {
        gl.tex_coord(3.0 * uv - 1.0);
        gl.vertex([half * (2.0 * uv.x - 1.0), y, half * (1.0 - 2.0 * uv.y)]);
    }
    gl.end();
}

fn teapot_on_a_floor(gl: &mut Gl) {
    gl.color(palette::TEAL);
    shapes::solid(gl, &Mesh::teapot(6).triangulated());
    gl.color(palette::INK);
    floor(gl, -0.75, 2.5);
}

/// Binds a small image of many colours and alphas, without mipmaps.
fn bind_patchwork(gl: &mut Gl, format: InternalFormat, filter: Filter, wrap: Wrap) {
    const TARGET: TextureTarget = TextureTarget::Texture2D;
    let (name, mut random) = (gl.gen_texture(), fastrand::Rng::with_seed(1));
    let bytes = Vec::from_iter((0..4 * 4 * 2).map(|_| random.u8(..)));
    gl.bind_texture(TARGET, name);
    gl.tex_image_2d(TARGET, 0, format, Pixels::new([4, 2], PixelFormat::Rgba, &bytes));
    gl.tex_parameter(TARGET, TexParam::MinFilter, filter);
    gl.tex_parameter(TARGET, TexParam::MagFilter, filter);
    gl.tex_parameter(TARGET, TexParam::WrapS, wrap);
    gl.enable(Capability::Texture2D);
}

#[test]
fn lights_of_every_kind_under_fog_match_gl() {
    assert_matches_gl(|gl| {
        perspective(gl);
        stage::studio_lights(gl);
        gl.light_model(LightModelParam::LocalViewer, true);
        for (light, position) in [(Light::L1, [2.0, 1.0, 1.0, 1.0]), (Light::L2, [-2.0, 6.0, 0.0, 2.0])] {
            gl.light(light, LightParam::Position, position);
            gl.light(light, LightParam::Diffuse, [0.9, 0.5, 0.2, 1.0]);
            gl.light(light, LightParam::Ambient, [0.0, 0.1, 0.2, 1.0]);
            gl.light(light, LightParam::QuadraticAttenuation, 0.2);
            gl.enable(light);
        }
        gl.light(Light::L2, LightParam::SpotDirection, [0.2, -1.0, 0.1]);
        gl.light(Light::L2, LightParam::SpotCutoff, 25.0);
        gl.light(Light::L2, LightParam::SpotExponent, 8.0);
        gl.enable(Capability::Fog);
        gl.fog(FogParam::Density, 0.08);
        gl.fog(FogParam::Color, [0.5, 0.2, 0.6, 1.0]);
        teapot_on_a_floor(gl);
    });
}

#[test]
fn textures_in_every_function_match_gl() {
    use TexEnvMode::*;
    for (mode, format, filter, wrap) in [
        (Modulate, InternalFormat::Rgb, Filter::Nearest, Wrap::Repeat),
        (Replace, InternalFormat::Luminance, Filter::Linear, Wrap::MirroredRepeat),
        (Decal, InternalFormat::Rgba, Filter::Linear, Wrap::ClampToEdge),
        (Blend, InternalFormat::Rgb, Filter::Linear, Wrap::Repeat),
        (Add, InternalFormat::Alpha, Filter::Linear, Wrap::Repeat),
        (Add, InternalFormat::Rgb, Filter::Linear, Wrap::Repeat),
    ] {
        assert_matches_gl(|gl| {
            perspective(gl);
            stage::studio_lights(gl);
            gl.light_model(LightModelParam::ColorControl, ColorControl::SeparateSpecularColor);
            bind_patchwork(gl, format, filter, wrap);
            gl.tex_env(TexEnvParam::Mode, mode);
            if mode == Replace {
                for (coord, switch) in
                    [(TexCoordName::S, Capability::TextureGenS), (TexCoordName::T, Capability::TextureGenT)]
                {
                    gl.tex_gen(coord, TexGenParam::Mode, TexGenMode::SphereMap);
                    gl.enable(switch);
                }
            }
            gl.matrix_mode(MatrixMode::Texture);
            gl.rotate(20.0, Vec3::Z);
            gl.matrix_mode(MatrixMode::Modelview);
            teapot_on_a_floor(gl);
        });
    }
}

#[test]
fn culled_clipped_and_two_sided_faces_match_gl_in_mirrored_and_parallel_views() {
    for (culls, mirror) in [(false, 1.0), (true, 1.0), (false, -1.0), (true, -1.0)] {
        assert_matches_gl(|gl| {
            look(gl, |gl| gl.ortho(-1.2 * mirror, 1.2 * mirror, -0.9, 0.9, 1.0, 9.0));
            stage::studio_lights(gl);
            gl.disable(Capability::ColorMaterial);
            gl.light_model(LightModelParam::TwoSide, true);
            gl.material(Face::Back, MaterialParam::Diffuse, [0.9, 0.2, 0.1, 1.0]);
            gl.clip_plane(ClipPlane::P0, [0.2, -1.0, -0.5, 0.4]);
            gl.enable(ClipPlane::P0);
            if culls {
                gl.enable(Capability::CullFace);
            }
            shapes::solid(gl, &Mesh::sphere(1.15, 16, 10).triangulated());
        });
    }
}

#[test]
fn layers_in_one_plane_stack_as_in_gl() {
    assert_matches_gl(|gl| {
        perspective(gl);
        stage::studio_lights(gl);
        teapot_on_a_floor(gl);
        gl.disable(Capability::Lighting);
        gl.enable(Capability::PolygonOffsetFill);
        gl.polygon_offset(-1.0, -1.0);
        gl.enable(Capability::Blend);
        gl.blend_func(BlendFactor::SrcAlpha, BlendFactor::OneMinusSrcAlpha);
        gl.enable(Capability::AlphaTest);
        gl.alpha_func(CompareFunc::Greater, 0.3);
        bind_patchwork(gl, InternalFormat::Rgba, Filter::Nearest, Wrap::Repeat);
        floor(gl, -0.75, 1.8);
    });
    assert_matches_gl(|gl| {
        for (step, shading) in
            [ShadeModel::Smooth, ShadeModel::Flat, ShadeModel::Smooth].into_iter().enumerate()
        {
            gl.shade_model(shading);
            gl.begin(Primitive::Triangles);
            for (corner, at) in [vec2(-0.9, -0.8), vec2(0.3, -0.5), vec2(-0.2, 0.9)].into_iter().enumerate() {
                gl.color(palette::series(corner + step));
                gl.vertex(at + 0.3 * step as f32 * Vec2::X);
            }
            gl.end();
        }
    });
}

#[test]
fn a_model_in_display_lists_matches_gl() {
    assert_matches_gl(|gl| {
        let mut obj = assets::lighthouse();
        // GL blurs small textures with mipmaps, where the tracer takes more samples.
        obj.parts.iter_mut().for_each(|part| std::sync::Arc::make_mut(&mut part.material).texture = None);
        obj.parts.retain(|part| !part.mesh.faces.is_empty());
        perspective(gl);
        stage::studio_lights(gl);
        gl.scale(Vec3::splat(2.4));
        gl.mult_matrix(obj.fit());
        Model::new(gl, &obj.parts).draw(gl);
    });
}

#[test]
fn shadows_darken_and_bounces_carry_colour() {
    let (plain, frame) = drawn(|gl| {
        perspective(gl);
        stage::studio_lights(gl);
        gl.light(Light::L0, LightParam::Position, [-1.0, 1.0, 0.0, 0.0]);
        gl.color([1.0, 0.0, 0.0]);
        shapes::solid(gl, &Mesh::cube(1.5));
        gl.color([0.8; 3]);
        floor(gl, -0.75, 2.5);
    });
    let (frame, [left, right]) = (frame.unwrap(), [(47, 80), (118, 80)]);
    let shadowed = traced(&frame, Effects { shadows: true, ..NONE }, 1);
    assert!(shadowed[right][1] < plain[right][1] - 80, "{:?} {:?}", shadowed[right], plain[right]);
    assert!(shadowed[left][0].abs_diff(plain[left][0]) < 20);
    let bounced = traced(&frame, Effects { bounces: true, ..NONE }, 8);
    assert!(bounced[left][0] > bounced[left][1] + 20, "{:?}", bounced[left]);
}

#[test]
fn what_cannot_be_traced_is_named() {
    let (_, frame) = drawn(|gl| {
        perspective(gl);
        gl.enable(Capability::StencilTest);
        teapot_on_a_floor(gl);
        shapes::wire_cube(gl, 1.0);
        gl.viewport(0, 0, 20, 20);
        floor(gl, 0.0, 1.0);
    });
    let said = Vec::from_iter(frame.unwrap().omissions.lines()).join("\n");
    for words in
        ["points and lines", "stencil test is ignored (2 draws)", "viewport shows is left out (1 draw)"]
    {
        assert!(said.contains(words), "{said}");
    }
    assert!(drawn(|gl| shapes::wire_cube(gl, 1.0)).1.is_none() && drawn(|_| {}).1.is_none());
}
