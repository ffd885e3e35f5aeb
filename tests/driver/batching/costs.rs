//! What the host is asked to do, as `Stats` counts it.

use glclassic::{
    Stats,
    prelude::*,
    testing::{Api, Tolerance},
};

use crate::{harness::*, lists::list};

/// How much each count grows during `work`: draws, pipelines, host calls, uploaded bytes and waits.
pub fn cost(gl: &mut Gl, work: impl FnOnce(&mut Gl)) -> [u64; 5] {
    let counts = |it: Stats| [it.draws, it.pipelines, it.host_calls, it.uploaded_bytes, it.waits];
    gl.flush();
    let before = counts(gl.stats());
    work(gl);
    gl.flush();
    let after = counts(gl.stats());
    std::array::from_fn(|at| after[at] - before[at])
}

/// A lit and an unlit object, each with a pipeline of its own.
fn two_objects(gl: &mut Gl) {
    for switch in [Gl::enable, Gl::disable] {
        switch(gl, Capability::Lighting);
        figure(gl, Primitive::Triangles);
    }
}

#[test]
fn a_setter_drops_only_the_pipelines_that_read_its_group() {
    type Case = (&'static str, u64, fn(&mut Gl));
    let cases: [Case; 12] = [
        ("glClearColor", 0, |gl| gl.clear_color([0.1, 0.2, 0.3])),
        ("glClearDepth", 0, |gl| gl.clear_depth(0.5)),
        ("glScissor", 0, |gl| gl.scissor(1, 2, 30, 40)),
        ("the scissor test", 0, |gl| gl.enable(Capability::ScissorTest)),
        ("glViewport", 0, |gl| gl.viewport(1, 2, 30, 40)),
        ("glFog while fog is off", 0, |gl| gl.fog(FogParam::Density, 0.5)),
        ("glStencilFunc while the test is off", 0, |gl| gl.stencil_func(CompareFunc::Never, 1, 1)),
        ("a push and a pop", 0, |gl| gl.with_attribs(AttribMask::ALL, |gl| gl.scissor(0, 0, 1, 1))),
        ("glLight with the same value", 0, |gl| gl.light(Light::L0, LightParam::Diffuse, Vec4::ONE)),
        ("glLight", 1, |gl| gl.light(Light::L0, LightParam::Diffuse, hue(1))),
        ("glLightModel", 1, |gl| gl.light_model(LightModelParam::Ambient, hue(2))),
        ("glDrawBuffer", 2, |gl| gl.draw_buffer(ColorBuffer::FrontLeft)),
    ];
    on_both_hosts(Visual::default(), |gl| {
        gl.enable(Capability::Light0);
        two_objects(gl);
        for (name, built, set) in cases {
            set(gl);
            assert_eq!(cost(gl, two_objects)[..2], [2, built], "{name}");
        }
    });
}

#[test]
fn a_list_is_uploaded_once_and_then_costs_two_host_calls_a_draw() {
    on_both_hosts(Visual::default(), |gl| {
        let shape = list(gl, torus);
        let frame = |count: u32| {
            move |gl: &mut Gl| {
                for _ in 0..count {
                    gl.translate([0.001, 0.0, 0.0]);
                    gl.call_list(shape);
                }
            }
        };
        let [.., first_bytes, _] = cost(gl, frame(1));
        // 286 vertices with a position, a normal, a colour and coordinates, and 260 triangles.
        assert_eq!(first_bytes, 286 * 4 * 16 + 260 * 3 * 4);
        let [draws, pipelines, calls, bytes, waits] = cost(gl, frame(10));
        assert_eq!([draws, pipelines, bytes, waits], [10, 0, 0, 0]);
        // The matrix and the draw, and at the end one flush.
        assert_eq!(calls, 2 * 10 + 1);
    });
}

#[test]
fn a_list_that_is_compiled_for_each_frame_makes_no_buffers() {
    on_both_hosts(Visual::default(), |gl| {
        let name = list(gl, torus);
        gl.new_list(name, ListMode::Compile);
        torus(gl);
        gl.end_list();
        let objects = [(); 2].map(|()| {
            gl.call_list(name);
            gl.stats().objects
        });
        assert_eq!(objects, [0, 2]);
    });
}

#[test]
fn uploads_count_their_bytes() {
    on_both_hosts(Visual::default(), |gl| {
        assert_eq!(cost(gl, |gl| figure(gl, Primitive::Triangles))[3], 12 * 64);
        assert_eq!(cost(gl, |gl| _ = texture(gl, InternalFormat::Rgba, 0))[3], 8 * 8 * 4);
        let grey = Pixels::new([8, 8], PixelFormat::Luminance, &[9_u8; 64]);
        assert_eq!(
            cost(gl, |gl| gl.tex_image_2d(ImageTarget::Texture2D, 0, InternalFormat::Luminance, grey))[3],
            8 * 8
        );
    });
}

#[test]
fn only_reads_and_results_wait_for_the_gpu() {
    on_both_hosts(Visual::default(), |gl| {
        let query = gl.gen_query();
        let frame = |gl: &mut Gl| {
            gl.clear(ClearMask::COLOR | ClearMask::DEPTH);
            gl.begin_query(QueryTarget::SamplesPassed, query);
            texture(gl, InternalFormat::Rgb, 0);
            two_objects(gl);
            [Capability::Lighting, Capability::TextureGenS].into_iter().for_each(|it| gl.enable(it));
            gl.raster_pos([0.0, 0.0]);
            gl.end_query(QueryTarget::SamplesPassed);
            assert_eq!(gl.get_error(), None);
            gl.swap_buffers();
        };
        assert_eq!(cost(gl, frame)[4], 0);
        assert_eq!(cost(gl, |gl| _ = gl.get_query_object(query, consts::QUERY_RESULT))[4], 1);
        assert_eq!(cost(gl, |gl| _ = read_pixel::<u8>(gl, [0, 0]))[4], 1);
        assert_eq!(cost(gl, Gl::finish)[4], 1);
    });
}

#[test]
fn nothing_that_a_modern_host_lacks_waits_for_the_gpu() {
    fn shapes(gl: &mut Gl) {
        all::<Primitive>().for_each(|mode| figure(gl, mode));
        let name = list(gl, torus);
        gl.call_list(name);
    }
    type Case = (&'static str, fn(&mut Gl));
    let cases: [Case; 14] = [
        ("stipple", |gl| gl.enable(Capability::LineStipple)),
        ("wide lines", |gl| gl.line_width(5.0)),
        ("smooth lines", |gl| gl.enable(Capability::LineSmooth)),
        ("outlines", |gl| gl.polygon_mode(Face::FrontAndBack, PolygonMode::Line)),
        ("outlined backs", |gl| gl.polygon_mode(Face::Back, PolygonMode::Line)),
        ("corners", |gl| gl.polygon_mode(Face::Front, PolygonMode::Point)),
        ("selection", |gl| {
            gl.select_buffer(100);
            gl.render_mode(RenderMode::Select);
            shapes(gl);
            assert_eq!(gl.render_mode(RenderMode::Render), 1);
        }),
        ("a bitmap at a raster position", |gl| {
            gl.bitmap(Pixels::bitmap([8, 1], &[0xA5; 4]), [0.0; 2], [8.0, 0.0])
        }),
        ("accumulation", |gl| {
            gl.clear(ClearMask::ACCUM);
            all::<AccumOp>().for_each(|op| gl.accum(op, 0.5));
        }),
        ("a copy of colours", |gl| gl.copy_pixels([3, 4], [30, 20], CopyKind::Color)),
        ("a zoomed copy", |gl| {
            gl.pixel_zoom(2.0, -1.5);
            gl.copy_pixels([3, 4], [30, 20], CopyKind::Color);
        }),
        ("a copy of depths", |gl| gl.copy_pixels([3, 4], [30, 20], CopyKind::Depth)),
        ("a copy of stencil values", |gl| gl.copy_pixels([3, 4], [30, 20], CopyKind::Stencil)),
        ("clip planes on dashes", |gl| {
            gl.clip_plane(ClipPlane::P0, [1.0, 0.2, 0.0, 0.1]);
            [Capability::ClipPlane0, Capability::LineStipple].into_iter().for_each(|it| gl.enable(it));
        }),
    ];
    on_all_hosts(Visual::default(), |gl, host| {
        for ((name, case), (shading, is_rich)) in pairs(cases, pairs(all::<ShadeModel>(), [false, true])) {
            gl.reset();
            camera(gl);
            gl.shade_model(shading);
            if is_rich {
                use Capability::*;
                texture(gl, InternalFormat::Rgb, 0);
                gl.light(Light::L0, LightParam::Position, vec4(1.0, 2.0, 3.0, 1.0));
                [Lighting, Light0, ColorMaterial, Fog, TextureGenS].into_iter().for_each(|it| gl.enable(it));
            }
            let frame = |gl: &mut Gl| {
                gl.raster_pos([0.0, 0.0]);
                case(gl);
                shapes(gl);
                gl.swap_buffers();
            };
            assert_eq!(cost(gl, frame)[4], 0, "{name}, {shading:?}, lit: {is_rich}, on {host}");
        }
    });
}

#[test]
fn a_swap_keeps_the_pipelines() {
    on_both_hosts(Visual { double_buffered: true, ..Visual::default() }, |gl| {
        two_objects(gl);
        gl.swap_buffers();
        two_objects(gl);
        gl.swap_buffers();
        assert_eq!(cost(gl, two_objects)[1], 0);
    });
}

#[test]
fn the_same_texture_matrix_and_a_biased_texture_need_no_new_pipeline() {
    on_both_hosts(Visual::default(), |gl| {
        texture(gl, InternalFormat::Rgb, 0);
        gl.tex_parameter(TextureTarget::Texture2D, TexParam::LodBias, 0.25);
        gl.matrix_mode(MatrixMode::Texture);
        let mut pipelines_after = |set: fn(&mut Gl)| {
            set(gl);
            cost(gl, two_objects)[1]
        };
        assert_eq!(pipelines_after(|gl| gl.scale([2.0; 3])), 2);
        assert_eq!(pipelines_after(|gl| gl.with_matrix(|gl| gl.load_identity())), 0);
        assert_eq!(
            pipelines_after(|gl| gl.tex_parameter(TextureTarget::Texture2D, TexParam::LodBias, 1.0)),
            2
        );
    });
}

#[test]
fn a_wireframe_under_a_vertex_shader_does_not_wait_unless_it_must_be_cut_up() {
    use Primitive::*;
    let (plain, culled) =
        (&[Triangles, Quads, QuadStrip, Polygon][..], &[Triangles, TriangleStrip, TriangleFan][..]);
    for (api, modes) in [(Api::Core, plain), (Api::Gles, plain), (Api::Core, culled)] {
        let mut gl = oracle("", api, Visual::default());
        let text = "void main() { gl_Position = vec4(gl_Vertex.xy, 1.7 * gl_Vertex.x, 1.0); gl_FrontColor = vec4(1.0); }";
        crate::programs::use_shaders(&mut gl, &[(ShaderStage::Vertex, text)]);
        gl.polygon_mode(Face::FrontAndBack, PolygonMode::Line);
        (modes == culled).then(|| gl.enable(Capability::CullFace));
        assert_eq!(cost(&mut gl, |gl| modes.iter().for_each(|&mode| figure(gl, mode)))[4], 0);
        gl.assert_matches_driver(Tolerance::default());
    }
}

#[test]
fn flat_outlines_take_their_polygons_colours_and_a_list_of_them_stays_on_the_host() {
    let set_up = |gl: &mut Gl, light_w: Option<f32>| {
        camera(gl);
        gl.shade_model(ShadeModel::Flat);
        gl.polygon_mode(Face::FrontAndBack, PolygonMode::Line);
        if let Some(w) = light_w {
            [Capability::Lighting, Capability::Light0, Capability::Normalize]
                .into_iter()
                .for_each(|it| gl.enable(it));
            gl.light(Light::L0, LightParam::Position, [0.5, 1.0, 1.0, w]);
        }
    };
    each(pairs([None, Some(0.0), Some(1.0)], [false, true]), |gl, (light_w, is_listed)| {
        set_up(gl, light_w);
        // One layer, since crossing lines of equal depth would leave the colour to chance.
        let draw = |gl: &mut Gl| {
            (0..12).for_each(|at| {
                gl.primitive([Primitive::Quads, Primitive::Triangles, Primitive::Polygon][at % 3], |gl| {
                    for corner in 0..12 {
                        let step = Vec2::from_angle(corner as f32 * 0.52);
                        gl.color(hue(at + corner));
                        gl.normal(step.extend(0.8));
                        gl.vertex(vec2((at % 4) as f32 - 1.5, (at / 4) as f32 - 1.0) * 0.55 + step * 0.25);
                    }
                })
            })
        };
        let name = list(gl, draw);
        if is_listed { gl.call_list(name) } else { draw(gl) }
    });
    on_all_hosts(Visual::default(), |gl, host| {
        set_up(gl, Some(1.0));
        let name = list(gl, torus);
        gl.call_list(name);
        let [.., bytes, waits] = cost(gl, |gl| gl.call_list(name));
        assert!(bytes < 1000 && waits == 0, "{bytes} bytes on {host}");
    });
}
