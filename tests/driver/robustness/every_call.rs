//! Seeded sequences of every call, also inside lists. They reach states where GL leaves the pixels open,
//! so the driver judges their errors and queries, and a run without batching judges their pictures.

use fastrand::Rng;
use glclassic::{
    prelude::*,
    testing::{Api, Offscreen},
};

use crate::{
    harness::*,
    robustness::random::{self, any, number, position, vector},
};

const SEEDS: u64 = 4;
const STEPS: usize = 600;
const LISTS: u32 = 4;
/// More than any image or array below spans, in any type and layout.
const NUMBERS: usize = 4096;

struct Calls {
    random: Rng,
    numbers: Vec<f32>,
}

impl Calls {
    /// Gives every array its memory, which the driver would otherwise read through null.
    fn start(gl: &mut Gl, seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let numbers = Vec::from_iter((0..NUMBERS).map(|_| random.f32()));
        let mut calls = Self { random, numbers };
        for unit in [TextureUnit::T1, TextureUnit::T0] {
            gl.client_active_texture(unit);
            all().for_each(|array| calls.pointer(gl, array, 3, DataType::Float));
        }
        gl.index_pointer(DataType::Float, 0, &calls.numbers[..]);
        gl.enable_client_state(ClientArray::Vertex);
        for name in 1..=LISTS {
            gl.new_list(name, ListMode::Compile);
            gl.end_list();
        }
        calls
    }

    fn step(&mut self, gl: &mut Gl) {
        if self.random.u8(..30) > 0 {
            return self.call(gl, LISTS + 1);
        }
        let name = self.random.u32(2..=LISTS);
        gl.delete_lists(name, self.random.i32(-1..2));
        // Under GL_COMPILE_AND_EXECUTE, Mesa 22 refuses some valid calls that follow a primitive.
        gl.new_list(name, ListMode::Compile);
        (0..self.random.u8(..12)).for_each(|_| self.call(gl, name));
        gl.end_list();
        gl.call_list(name);
    }

    /// Only lists below `callable` are called, because the driver never ends one that calls itself twice.
    /// Mesa 22 crashes on compiling a call of a missing list, which is how it may read `call_lists`.
    fn call(&mut self, gl: &mut Gl, callable: u32) {
        let random = &mut self.random;
        match random.u8(..23) {
            0..=2 => random::call(gl, random, AttribMask::ALL),
            3..=7 => state(gl, random),
            8..=10 => self.image(gl),
            11..=13 => self.array(gl),
            14..=15 => objects(gl, random),
            16 => gl.call_list(random.u32(1..callable)),
            17 if callable > LISTS => {
                let base = random.u32(..callable);
                gl.list_base(base);
                gl.call_lists(&[random.u32(..callable - base)]);
            }
            21..=22 => self.evaluator(gl),
            _ => gl.primitive(any(random), |gl| (0..random.u8(..9)).for_each(|_| vertex(gl, random))),
        }
    }

    fn evaluator(&mut self, gl: &mut Gl) {
        let random = &mut self.random;
        let [u, v] = [(); 2].map(|()| (random.f32() - 1.0, 1.0, random.i32(4..9), random.i32(1..5)));
        let [i, j] = [(); 2].map(|()| random.i32(0..4));
        match random.u8(..9) {
            0 => gl.map_1(any(random), u, &self.numbers),
            1 => gl.map_2(any(random), u, v, &self.numbers),
            2 => gl.map_grid_1(i, 0.0, random.f32()),
            3 => gl.map_grid_2(i, 0.0, random.f32(), j, random.f32(), 1.0),
            4 => gl.eval_mesh_1(any(random), 0, i),
            5 => gl.eval_mesh_2(any(random), 0, i, 0, j),
            6 => gl.primitive(any(random), |gl| {
                gl.eval_point_1(i);
                gl.eval_point_2(i, j);
                gl.eval_coord_1(random.f32());
                gl.eval_coord_2([random.f32(), random.f32()]);
            }),
            _ => gl.enable(
                [Capability::Map1Vertex3, Capability::Map2Vertex3, any::<Map2>(random).into()]
                    [i as usize % 3],
            ),
        }
    }

    fn pointer(&mut self, gl: &mut Gl, array: ClientArray, size: i32, kind: DataType) {
        let (stride, data) = (8 * self.random.i32(0..5), &self.numbers[..]);
        match array {
            ClientArray::Vertex => gl.vertex_pointer(size, kind, stride, data),
            ClientArray::Normal => gl.normal_pointer(kind, stride, data),
            ClientArray::Color => gl.color_pointer(size, kind, stride, data),
            ClientArray::SecondaryColor => gl.secondary_color_pointer(3, kind, stride, data),
            ClientArray::FogCoord => gl.fog_coord_pointer(kind, stride, data),
            ClientArray::Index => gl.index_pointer(kind, stride, data),
            ClientArray::EdgeFlag => gl.edge_flag_pointer(stride, data),
            _ => gl.tex_coord_pointer(size, kind, stride, data),
        }
    }

    fn array(&mut self, gl: &mut Gl) {
        let random = &mut self.random;
        let (array, size, kind) = (any(random), random.i32(1..6), any(random));
        match random.u8(..10) {
            0 => gl.enable_client_state(array),
            1 => gl.disable_client_state(array),
            2 => gl.client_active_texture(TextureUnit::ALL[random.usize(..2)]),
            3 => gl.interleaved_arrays(any(random), 0, &self.numbers[..]),
            4 => gl.push_client_attrib(ClientAttribMask::ALL),
            5 => gl.pop_client_attrib(),
            6 => gl.draw_arrays(any(random), random.i32(0..4), random.i32(-1..9)),
            7 => gl.draw_elements(any(random), &[(); 6].map(|()| random.u8(..6))),
            8 => gl.primitive(any(random), |gl| (0..4).for_each(|index| gl.array_element(index))),
            _ => self.pointer(gl, array, size, kind),
        }
    }

    fn image(&mut self, gl: &mut Gl) {
        use ImageTarget::*;
        use InternalFormat as Internal;
        let random = &mut self.random;
        let ([x, y, z], level) = ([(); 3].map(|()| random.i32(0..2)), random.i32(-3..2).max(0));
        let ([width, height, depth], from) = ([(); 3].map(|()| random.i32(1..5)), [70, 70]);
        let internal = [Internal::Rgba, Internal::Rgb, Internal::Intensity][random.usize(..3)];
        let format = PixelFormat::ALL[random.usize(..10)];
        let line = Pixels::new([width], format, &self.numbers);
        let plane = Pixels::new([width, height], format, &self.numbers);
        let volume = Pixels::new([width, height, depth], format, &self.numbers);
        let bits = |size| Pixels::bitmap(size, bytemuck::cast_slice(&self.numbers));
        match random.u8(..21) {
            0 => gl.tex_image_1d(Texture1D, level, internal, line),
            1 => gl.tex_image_2d(Texture2D, level, internal, plane),
            2 => gl.tex_image_3d(Texture3D, level, internal, volume),
            3 => gl.tex_sub_image_1d(Texture1D, level, x, line),
            4 => gl.tex_sub_image_2d(Texture2D, level, [x, y], plane),
            5 => gl.tex_sub_image_3d(Texture3D, level, [x, y, z], volume),
            6 => gl.copy_tex_image_1d(Texture1D, level, internal, from, width, 0),
            7 => gl.copy_tex_image_2d(Texture2D, level, internal, from, [width, height], 0),
            8 => gl.copy_tex_sub_image_1d(Texture1D, level, x, from, width),
            9 => gl.copy_tex_sub_image_2d(Texture2D, level, [x, y], from, [width, height]),
            10 => gl.copy_tex_sub_image_3d(Texture3D, level, [x, y, z], from, [width, height]),
            11 => gl.pixel_store(any(random), random.i32(-1..3)),
            12 => gl.pixel_transfer(any(random), random.u8(..2).into()),
            13 => gl.pixel_map(PixelMap::ALL[random.usize(2..10)], &self.numbers[..random.usize(..5)]),
            14 => gl.pixel_zoom(width as f32, height as f32),
            15 => gl.raster_pos(position(random)),
            16 => gl.window_pos(position(random) * 100.0),
            17 => gl.bitmap(bits([width, height]), Vec2::ZERO, Vec2::ONE),
            18 => gl.draw_pixels(plane),
            19 => gl.copy_pixels(from, [width - 2, height], any(random)),
            _ => gl.polygon_stipple(bits([32, 32])),
        }
    }
}

fn vertex(gl: &mut Gl, random: &mut Rng) {
    match random.u8(..8) {
        0 => gl.multi_tex_coord(any(random), position(random)),
        1 => gl.secondary_color(vector(random)),
        2 => gl.fog_coord(random.f32()),
        3 => gl.edge_flag(random.bool()),
        4 => gl.index(random.f32()),
        5 => gl.material(any(random), MaterialParam::Emission, vector(random)),
        _ => gl.color(vector(random)),
    }
    gl.vertex(position(random));
}

fn state(gl: &mut Gl, random: &mut Rng) {
    let near_identity = Mat4::from_translation(position(random) * 0.1);
    match random.u8(..38) {
        0 => gl.enable(any::<Capability>(random)),
        1..=2 => gl.disable(any::<Capability>(random)),
        3 => gl.load_matrix(near_identity),
        4 => gl.mult_matrix(near_identity),
        5 => gl.scale(Vec3::ONE + position(random) * 0.1),
        6 => gl.ortho(-1.0, [1.0, -1.0][random.usize(..2)], -1.0, 1.0, -1.0, 1.0),
        7 => gl.depth_range(number(random), number(random)),
        8 => gl.clip_plane(any(random), vector(random)),
        9 => gl.hint(any(random), any(random)),
        10 => gl.point_parameter(PointParam::ALL[random.usize(..3)], number(random)),
        11 => gl.line_width(number(random).min(1.0) * 4.0),
        12 => gl.line_stipple(random.i32(-1..300), random.u16(..)),
        13 => gl.polygon_mode(any(random), any(random)),
        14 => gl.polygon_offset(number(random), number(random)),
        15 => gl.sample_coverage(number(random), random.bool()),
        16 => gl.alpha_func(any(random), number(random)),
        17 => gl.stencil_func(any(random), random.i32(0..256), random.u32(..256)),
        18 => gl.stencil_op(any(random), any(random), any(random)),
        19 => gl.stencil_mask(random.u32(..256)),
        20 => gl.depth_mask(random.bool()),
        21 => gl.blend_func_separate(any(random), BlendFactor::One, any(random), BlendFactor::Zero),
        22 => gl.blend_equation(any(random)),
        23 => gl.blend_color(vector(random)),
        24 => gl.logic_op(any(random)),
        25 => gl.color_mask(true, random.bool(), random.bool(), random.bool()),
        26 => gl.index_mask(random.u32(..256)),
        27 => gl.clear(ClearMask::from_bits_truncate(random.u32(..))),
        28 => gl.clear_color(vector(random)),
        29 => gl.clear_depth(number(random)),
        30 => gl.clear_stencil(random.i32(0..256)),
        31 => gl.clear_accum(vector(random)),
        32 => gl.clear_index(random.f32()),
        33 => gl.accum(any(random), random.f32()),
        34 => gl.active_texture(TextureUnit::ALL[random.usize(..2)]),
        35 => gl.tex_gen(any(random), TexGenParam::Mode, any::<TexGenMode>(random)),
        36 => gl.tex_parameter(TextureTarget::Texture2D, TexParam::MinFilter, Filter::Nearest),
        _ => gl.rect(position(random).truncate(), position(random).truncate()),
    }
}

fn objects(gl: &mut Gl, random: &mut Rng) {
    let name = random.u32(..4);
    match random.u8(..19) {
        0 => gl.delete_textures(&[name]),
        1 => gl.prioritize_texture(name, random.f32()),
        2..=3 => {
            // The binding does not stay, because it would make offsets of the arrays' addresses.
            let target = any(random);
            gl.bind_buffer(target, name);
            match random.u8(..3) {
                0 => gl.buffer_data(target, &[0; 8], any(random)),
                1 => gl.reserve_buffer(target, 4, any(random)),
                _ => gl.buffer_sub_data(target, random.usize(..6), &[0; 4]),
            }
            gl.bind_buffer(target, 0);
        }
        4 => gl.delete_buffers(&[name]),
        5 => gl.select_buffer(64),
        6 => gl.feedback_buffer(64, any(random)),
        7 => _ = gl.render_mode(RenderMode::Render),
        8 => {
            // Mesa changes the mode even when it refuses to, so there is always a buffer.
            gl.render_mode(RenderMode::Render);
            gl.select_buffer(64);
            gl.feedback_buffer(64, any(random));
            gl.render_mode(any(random));
        }
        9 => gl.init_names(),
        10 => gl.push_name(name),
        11 => gl.pop_name(),
        12 => gl.load_name(name),
        13 => gl.pass_through(random.f32()),
        14 => gl.begin_query(QueryTarget::SamplesPassed, name),
        15 => gl.end_query(QueryTarget::SamplesPassed),
        16 => gl.delete_queries(&[name]),
        17 => {
            gl.draw_buffer(ColorBuffer::Front);
            gl.read_buffer(ColorBuffer::Front);
        }
        _ => [Gl::flush, Gl::finish][random.usize(..2)](gl),
    }
}

#[test]
fn every_call_gives_the_drivers_errors_and_state() {
    use consts::*;
    #[rustfmt::skip]
    let queries = [
        MODELVIEW_MATRIX, TEXTURE_MATRIX, DEPTH_RANGE, FOG_HINT, POINT_SIZE_MIN, LINE_WIDTH, LINE_STIPPLE_REPEAT,
        POLYGON_MODE, POLYGON_OFFSET_FACTOR, SAMPLE_COVERAGE_VALUE, ALPHA_TEST_REF, STENCIL_REF, STENCIL_FAIL,
        DEPTH_WRITEMASK, BLEND_SRC_ALPHA, BLEND_EQUATION, BLEND_COLOR, LOGIC_OP_MODE, COLOR_WRITEMASK,
        COLOR_CLEAR_VALUE, DEPTH_CLEAR_VALUE, ACCUM_CLEAR_VALUE, ACTIVE_TEXTURE, TEXTURE_BINDING_2D, LIST_BASE,
        UNPACK_ALIGNMENT, UNPACK_SKIP_ROWS, RED_SCALE, ZOOM_X, PIXEL_MAP_R_TO_R_SIZE, RENDER_MODE, COLOR_ARRAY,
        NAME_STACK_DEPTH, CLIENT_ATTRIB_STACK_DEPTH, CLIENT_ACTIVE_TEXTURE, VERTEX_ARRAY_TYPE, COLOR_ARRAY_SIZE,
        MAP1_GRID_DOMAIN, MAP2_GRID_SEGMENTS, MAP2_VERTEX_3,
    ];
    let first_difference = |seed| {
        let mut gl = oracle("", Api::Core, Visual::default());
        let mut calls = Calls::start(&mut gl, seed);
        (0..STEPS).find_map(|step| {
            calls.step(&mut gl);
            let (errors, diagnostics) = ([gl.get_error(), gl.driver_error()], gl.take_diagnostics());
            if errors[0] != errors[1] {
                return Some(format!("seed {seed}, step {step}: {errors:?}, {diagnostics:?}"));
            }
            queries.iter().find_map(|&name| {
                let (ours, theirs) = (gl.get(name), gl.driver_get(name));
                (!random::agree(&ours, &theirs))
                    .then(|| format!("seed {seed}, step {step}: {name:#x} is {ours:?}, and not {theirs:?}"))
            })
        })
    };
    let differences = Vec::from_iter((0..SEEDS).filter_map(first_difference));
    assert!(differences.is_empty(), "{differences:#?}");
}

#[test]
fn batching_changes_no_picture() {
    let mut drawn = 0;
    for (api, seed) in Api::ALL.into_iter().cycle().zip(crate::seeds::seeds(0..SEEDS)) {
        let [batched, flushed] = [false, true].map(|flushes| {
            let mut gl = Offscreen::open(api, [SIDE; 2], Visual::default()).unwrap();
            let mut calls = Calls::start(&mut gl, seed);
            Vec::from_iter((0..STEPS / 50).map(|_| {
                for _ in 0..50 {
                    calls.step(&mut gl);
                    if flushes {
                        gl.with_host(|_| {});
                    }
                }
                let diagnostics = gl.take_diagnostics();
                assert!(diagnostics.iter().all(|it| it.problem != Problem::Host), "{diagnostics:#?}");
                gl.image()
            }))
        });
        let differing = batched.iter().zip(&flushed).position(|(one, other)| one != other);
        assert_eq!(differing, None, "seed {seed} on {api:?}");
        drawn += batched.windows(2).filter(|pair| pair[0] != pair[1]).count();
    }
    assert!(drawn > 10, "only {drawn} pictures show anything new");
}
