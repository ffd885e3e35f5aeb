//! The computed colour must be the one that the host draws, whatever the state.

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
fn upright(gl: &mut Gl, first: Vec3, step: f32) {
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

fn use_shaders(gl: &mut Gl, vertex: &str, fragment: &str) -> u32 {
    let stages = [(ShaderStage::Vertex, "v", vertex), (ShaderStage::Fragment, "f", fragment)];
    let program =
        gl.build_program(&Vec::from_iter(stages.into_iter().filter(|it| !it.2.is_empty()))).unwrap();
    gl.use_program(program);
    program
}

#[test]
fn the_shaders_of_the_course() {
    for (seed, name) in (0..).zip(["diffuse", "pass_through", "swizzles", "textured", "waves"]) {
        let read = |stage| {
            std::fs::read_to_string(format!("{}/glsl/course/{name}.{stage}", env!("CARGO_MANIFEST_DIR")))
                .unwrap()
        };
        let random = &mut Rng::with_seed(seed);
        assert_agrees(&mut open(Api::Core), name, |gl| {
            use_shaders(gl, &read("vert"), &read("frag"));
            lights(gl, random);
            texture(gl, random, TextureTarget::Texture2D, InternalFormat::Rgb, 1, 0);
            slanted(gl, random);
        });
    }
}

/// Each colour is scrambled from many numbers, so that a mistake in any of them shows.
const SHADERS: [(&str, &str); 8] = [
    ("", "void main() { gl_FragColor = gl_Color * texture2DProj(image, gl_TexCoord[1]) + gl_SecondaryColor * gl_FogFragCoord / 3.0; }"),
    (
        "void main() { gl_Position = ftransform(); gl_FrontColor = 1.5 * gl_Color; gl_BackColor = texture2DLod(image, gl_Normal.xy, 1.0);
        gl_FrontSecondaryColor = gl_SecondaryColor; gl_TexCoord[0].st = gl_MultiTexCoord2.ts; gl_FogFragCoord = gl_FogCoord; }",
        "",
    ),
    ("", "void main() { if (gl_FragCoord.x < 10.0) discard; gl_FragData[0] = vec4(gl_FragCoord.yzw * vec3(0.03, 1, 2), gl_FrontFacing); }"),
    ("", "void main() { vec4 t = gl_TexCoord[0]; gl_FragColor = vec4(4.0 * fwidth(t.s * t.t), 0.5 + 3.0 * dFdy(t.st), 0.5 + dFdx(t.p)); }"),
    ("", "void main() { vec4 t = gl_TexCoord[0]; gl_FragColor = 0.5 + 0.5 * vec4(noise1(t.s), noise2(t.stp), noise4(t).w); }"),
    ("", "void main() { vec2 at = gl_FragCoord.xy / 4.0 + 0.01; gl_FragColor = texture2D(image, at, 0.6) * texture2D(image, texture2D(image, at).rg * 0.01 + 0.3); }"),
    (
        "attribute mat2 spin; varying mat2 turned; varying vec3 rest[2];
        void main() { gl_Position = gl_ProjectionMatrix * gl_ModelViewMatrix * gl_Vertex; turned = spin * gl_Color.r;
        rest[0] = gl_NormalMatrix * gl_Normal * gl_NormalScale; rest[1] = (gl_ModelViewProjectionMatrixInverseTranspose * gl_TextureMatrixInverse[0] * gl_Vertex).xyz; }",
        "varying mat2 turned; varying vec3 rest[2]; struct Part { int count; vec2 shift[2]; }; uniform Part parts[2]; uniform bool on = true;
        void main() { vec3 sum = rest[0] + rest[1]; for (int i = 0; i < parts[1].count; i++) sum.xy += turned * parts[i].shift[1];
        gl_FragColor = 0.5 + 0.5 * sin(vec4(sum, on)); }",
    ),
    (
        "varying vec4 sum; void main() { gl_Position = ftransform(); gl_LightSourceParameters l = gl_LightSource[2];
        sum = gl_FrontLightProduct[2].specular + gl_BackLightProduct[0].diffuse + gl_BackLightModelProduct.sceneColor + l.halfVector + l.position
        + vec4(l.spotDirection, l.spotCosCutoff) + l.constantAttenuation + gl_FrontMaterial.shininess + gl_LightModel.ambient; }",
        "varying vec4 sum; void main() { gl_FragColor = 0.5 + 0.5 * sin(sum + gl_BackMaterial.ambient + gl_Fog.color * gl_Fog.scale
        + gl_EyePlaneT[1] + gl_ObjectPlaneS[0] * gl_DepthRange.diff + gl_Point.distanceConstantAttenuation + gl_TextureEnvColor[0] + gl_ClipPlane[1]); }",
    ),
];

#[test]
fn either_stage_or_both_may_be_the_users() {
    let (mut shaders, mut verdicts) = (SHADERS.iter().flat_map(|it| [it; 2]), Vec::new());
    for_seeds(2 * SHADERS.len() as u64, |gl, case, random| {
        let whole = |text: &str| {
            if text.is_empty() {
                String::new()
            } else {
                format!("#version 120\nuniform sampler2D image;\n{text}")
            }
        };
        let (vertex, fragment) = shaders.next().unwrap();
        verdicts.extend(assert_agrees(gl, case, |gl| {
            let program = use_shaders(gl, &whole(vertex), &whole(fragment));
            gl.set_uniform("parts[1].count", 2);
            gl.set_uniform("parts[0].shift[1]", [0.3, 0.9]);
            gl.set_uniform("parts[1].shift[1]", [-0.7, 0.2]);
            if let Ok(first) = u32::try_from(gl.get_attrib_location(program, "spin")) {
                (first..first + 2).for_each(|column| gl.vertex_attrib(column, color(random)));
            }
            texture(gl, random, TextureTarget::Texture2D, InternalFormat::Rgba, 4, 0);
            if !fragment.is_empty() && !fragment.contains("Proj") {
                gl.tex_parameter(TextureTarget::Texture2D, TexParam::MinFilter, Filter::LinearMipmapLinear);
            }
            gl.tex_env(TexEnvParam::Color, color(random));
            gl.clip_plane(ClipPlane::P1, color(random));
            lights(gl, random);
            fog(gl, random);
            use Capability::*;
            [Lighting, ColorSum, VertexProgramTwoSide].into_iter().for_each(|it| maybe(gl, random, it));
            gl.shade_model(any(random));
            gl.matrix_mode(MatrixMode::Texture);
            gl.load_matrix(Mat4::from_rotation_z(0.4));
            slanted(gl, random);
        }));
    });
    assert!(verdicts.contains(&Verdict::Discarded));
}

#[test]
fn a_buffer_of_floats_is_not_clamped() {
    let all = explained(&mut open(Api::Core), &PIXELS[..1], |gl| {
        let image = Pixels::new([SIDE as i32; 2], PixelFormat::Rgba, &[2.5_f32; (4 * SIDE * SIDE) as usize]);
        gl.bind_texture(TextureTarget::Texture2D, 1);
        gl.tex_image_2d(TextureTarget::Texture2D, 0, InternalFormat::Rgba32f, image);
        gl.bind_framebuffer(FramebufferTarget::Both, 1);
        gl.framebuffer_texture_2d(
            FramebufferTarget::Both,
            Attachment::Color0,
            TextureTarget::Texture2D,
            1,
            0,
        );
        use_shaders(gl, "", "void main() { gl_FragColor = vec4(-4.0, 0.0, 1.0, 8.0); }");
        gl.enable(Capability::Blend);
        gl.blend_func(BlendFactor::One, BlendFactor::One);
        upright(gl, Vec3::ZERO, 1.0);
    });
    assert_eq!([all[0].1.computed, all[0].1.drawn], [Some(vec4(-1.5, 2.5, 3.5, 10.5)); 2]);
}

#[test]
fn what_the_numbers_leave_out_is_named_and_a_difference_is_noticed() {
    let caveats = |gl: &mut Offscreen, at, draw: fn(&mut Gl)| explained(gl, &[at], draw).pop().unwrap().1;
    let mut gl = open(Api::Core);
    let rim = caveats(&mut gl, [19, 18], |gl| {
        gl.enable(Capability::PointSmooth);
        gl.point_size(8.0);
        gl.primitive(Primitive::Points, |gl| gl.vertex([0.0, 0.0]));
    });
    assert!(rim.caveats == [Caveat::Smooth] && rim.disagreement() > Some(50.0));
    let long = caveats(&mut gl, [3, 9], |gl| {
        use_shaders(
            gl,
            "",
            "void main() { float x = 0.0; while (x < 6e4 + gl_FragCoord.x) x++; gl_FragColor = vec4(x); }",
        );
        gl.rect([-0.85, -0.45], [-0.74, -0.37]);
    });
    assert!(long.caveats == [Caveat::TooLong] && long.computed.is_none() && long.drawn.is_some());

    let mut gl = Offscreen::open(Api::Core, [SIDE; 2], Visual { samples: 4, ..Visual::default() }).unwrap();
    let [edge, inside] =
        [[16, 3], [20, 3]].map(|at| caveats(&mut gl, at, |gl| gl.rect([0.03, -1.0], [1.0, 1.0])));
    assert!(edge.caveats == [Caveat::Multisampled] && edge.disagreement().is_some());
    assert!(inside.caveats.is_empty() && inside.disagreement().is_none());
}
