use fastrand::Rng;
use glclassic::{
    cg::{curve::Knots, surface::SplineSurface, teapot_patches},
    prelude::*,
    testing::{Api, Difference, Offscreen, Tolerance},
};

use crate::harness::*;

/// Gives a curve and a patch of random orders, strides and domains to the targets with this index.
/// Positions lie near a sheet across the view.
fn random_maps(gl: &mut Gl, random: &mut Rng, index: usize, largest_order: i32) {
    let (curve, patch) = (Map1::ALL[index], Map2::ALL[index]);
    let is_position = matches!(curve, Map1::Vertex3 | Map1::Vertex4);
    let [columns, rows] = [(); 2].map(|()| random.i32(1 + i32::from(is_position)..=largest_order));
    let stride = curve.size() as i32 + random.i32(0..3);
    let strides = if random.bool() { [stride, stride * columns + 1] } else { [stride * rows + 2, stride] };
    let mut numbers = Vec::from_iter((0..8192).map(|_| random.f32()));
    for (i, j) in pairs(0..columns, 0..rows).into_iter().filter(|_| is_position) {
        let sheet = vec2(i as f32 / (columns - 1) as f32, j as f32 / (rows - 1) as f32) * 1.6 - 0.9;
        let point = &mut numbers[(i * strides[0] + j * strides[1]) as usize..][..curve.size()];
        let weight = point.get(3).map_or(1.0, |number| 0.6 + number);
        let moved = (sheet + vec2(point[0], point[1]) * 0.2).extend(point[2] - 0.5).extend(1.0) * weight;
        point.copy_from_slice(&moved.to_array()[..point.len()]);
    }
    let mut domain = || {
        let ends = [-0.2 * random.f32(), 1.0 + 0.2 * random.f32()];
        if random.bool() { ends } else { [ends[1], ends[0]] }
    };
    let [u, v] = [(domain(), strides[0], columns), (domain(), strides[1], rows)]
        .map(|([from, to], stride, order)| MapAxis { from, to, stride, order });
    gl.map_1(curve, u, &numbers);
    gl.map_2(patch, u, v, &numbers);
    gl.enable(curve);
    gl.enable(patch);
}

/// One kind of position, and some of the other maps.
fn random_evaluator(gl: &mut Gl, seed: u64) {
    let random = &mut Rng::with_seed(seed);
    let largest_order = if seed.is_multiple_of(4) { 30 } else { 6 };
    for index in 0..Map1::ALL.len() {
        if index == Map1::Vertex3.index() || random.bool() {
            random_maps(gl, random, index, largest_order);
        }
    }
    if random.bool() {
        gl.enable(Capability::AutoNormal);
    }
    gl.map_grid_1(17, 1.0, 0.0);
    gl.map_grid_2(7, 0.0, 1.0, 6, 0.1, 0.9);
}

fn light(gl: &mut Gl) {
    for capability in [Capability::Lighting, Capability::Light0, Capability::ColorMaterial] {
        gl.enable(capability);
    }
    gl.light_model(LightModelParam::TwoSide, true);
}

#[test]
fn random_maps_draw_the_drivers_picture() {
    each(pairs(0..12, all::<PolygonMode>()), |gl, (seed, mode)| {
        random_evaluator(gl, seed);
        if seed % 3 > 0 {
            light(gl);
        }
        if seed % 2 > 0 {
            texture(gl, InternalFormat::Rgb, seed);
        }
        // Curves come first: after an automatic normal the driver loses the current one, against section 5.1.
        if mode != PolygonMode::Fill {
            gl.eval_mesh_1(mode, 1, 17);
        }
        gl.eval_mesh_2(mode, 0, 7, 1, 6);
    });
}

#[test]
fn single_vertices_give_the_drivers_feedback_and_leave_the_current_values() {
    for (api, seed) in Api::ALL.into_iter().cycle().zip(0..16) {
        let mut gl = oracle("", api, Visual::default());
        gl.scale([0.5; 3]);
        random_evaluator(&mut gl, seed);
        light(&mut gl);
        // The driver reports texture coordinates only while they are used.
        texture(&mut gl, InternalFormat::Rgb, seed);
        gl.color([0.1, 0.2, 0.3]);
        gl.feedback_buffer(100, FeedbackType::XyzColorTexture);
        gl.render_mode(RenderMode::Feedback);
        gl.primitive(Primitive::Points, |gl| {
            gl.eval_coord_1(0.3);
            gl.eval_point_1(17);
            gl.eval_coord_2([0.8, 0.45]);
            gl.eval_point_2(2, 5);
        });
        assert_eq!(gl.render_mode(RenderMode::Render), 4 * 12);
        let theirs = Vec::from_iter(gl.driver_buffer().iter().map(|&bits| f32::from_bits(bits)));
        let agree = gl.feedback().iter().zip(&theirs).all(|(ours, theirs)| (ours - theirs).abs() < 2e-3);
        assert!(agree, "seed {seed}: {:?} and {theirs:?}", gl.feedback());
        assert_eq!(gl.get(consts::CURRENT_COLOR).vec4(), vec4(0.1, 0.2, 0.3, 1.0));
        assert_eq!(gl.get(consts::CURRENT_NORMAL).vec4(), Vec4::Z);
    }
}

#[test]
fn a_list_keeps_its_points_and_takes_the_grid_that_it_finds() {
    once(|gl| {
        let list = gl.gen_lists(1);
        gl.new_list(list, ListMode::Compile);
        random_maps(gl, &mut Rng::with_seed(1), Map1::Vertex4.index(), 5);
        random_maps(gl, &mut Rng::with_seed(2), Map1::Color4.index(), 5);
        gl.eval_mesh_2(PolygonMode::Fill, 0, 4, 0, 4);
        gl.end_list();
        assert!(!gl.is_enabled(Map2::Vertex4));
        for (from, to) in [(0.0, 0.4), (0.6, 1.0)] {
            gl.map_grid_2(4, from, to, 4, 0.0, 1.0);
            gl.call_list(list);
        }
    });
}

#[test]
fn the_attribute_stack_saves_switches_and_grids_but_no_maps() {
    on_both_hosts(Visual::default(), |gl| {
        for (mask, segments) in [(AttribMask::EVAL, 1), (AttribMask::ENABLE, 5)] {
            gl.with_attribs(mask, |gl| {
                gl.enable(Map1::Index);
                gl.enable(Capability::AutoNormal);
                gl.map_grid_1(5, 0.0, 1.0);
                gl.map_1(Map1::Index, (0.0, 1.0, 1, 2), &[3.0, 4.0]);
            });
            assert!(!gl.is_enabled(Map1::Index) && !gl.is_enabled(Capability::AutoNormal));
            assert_eq!(gl.get(consts::MAP1_GRID_SEGMENTS).int(), segments);
            assert_eq!(gl.get_map_1(Map1::Index, MapQuery::Coeff), [3.0, 4.0]);
        }
    });
}

/// Section 5.1. The driver draws triangle strips, whose diagonals show when they are flat or outlined. A filled
/// cell is one quad here, but has the driver's diagonal.
#[test]
fn a_filled_mesh_is_the_specifications_quad_strips() {
    on_both_hosts(Visual::default(), |gl| {
        random_evaluator(gl, 1);
        random_maps(gl, &mut Rng::with_seed(1), Map1::Color4.index(), 5);
        for (model, mode) in [(ShadeModel::Flat, PolygonMode::Fill), (ShadeModel::Smooth, PolygonMode::Line)]
        {
            gl.shade_model(model);
            gl.polygon_mode(Face::FrontAndBack, mode);
            gl.clear(ClearMask::COLOR);
            let blank = gl.image();
            gl.eval_mesh_2(PolygonMode::Fill, 0, 7, 0, 6);
            let mesh = gl.image();
            gl.clear(ClearMask::COLOR);
            for j in 0..6 {
                let cell = |i| [(i + 1, j), (i, j), (i, j + 1), (i + 1, j + 1)];
                let (primitive, nodes) = match mode {
                    PolygonMode::Fill => (Primitive::Quads, (0..7).flat_map(cell).collect()),
                    _ => (Primitive::QuadStrip, pairs(0..=7, [j, j + 1])),
                };
                gl.primitive(primitive, |gl| nodes.iter().for_each(|&(i, j)| gl.eval_point_2(i, j)));
            }
            assert!(mesh != blank && mesh == gl.image(), "{model}, {mode}");
        }
    });
}

/// Looks closely along the y axis, from above and from below, with the light behind the eye and no other.
#[test]
fn poles_are_lit() {
    on_both_hosts(Visual::default(), |gl| {
        light(gl);
        gl.light_model(LightModelParam::TwoSide, false);
        gl.light_model(LightModelParam::Ambient, Vec4::W);
        for capability in [Capability::AutoNormal, Capability::DepthTest, Capability::Normalize] {
            gl.enable(capability);
        }
        gl.matrix_mode(MatrixMode::Projection);
        gl.ortho(-0.02, 0.02, -0.02, 0.02, -2.0, 2.0);
        gl.matrix_mode(MatrixMode::Modelview);
        gl.map_grid_2(6, 0.0, 1.0, 12, 0.0, 1.0);
        let sphere = SplineSurface::sphere();
        let [along_u, along_v] = sphere.knots().each_ref().map(Knots::breaks);
        for (target, angle) in pairs([Map2::Vertex3, Map2::Vertex4], [90.0, -90.0]) {
            gl.clear(ClearMask::COLOR | ClearMask::DEPTH);
            gl.load_identity();
            gl.rotate(angle, Vec3::X);
            gl.enable(target);
            let mut draw = |order: i32, points: Data<f32>| {
                let size = target.size() as i32;
                gl.map_2(target, (0.0, 1.0, size, order), (0.0, 1.0, size * order, order), points);
                gl.eval_mesh_2(PolygonMode::Fill, 0, 6, 0, 12);
            };
            match target {
                Map2::Vertex3 => teapot_patches().iter().for_each(|patch| draw(4, patch.points().into())),
                _ => sphere
                    .bezier_patches([&along_u, &along_v])
                    .iter()
                    .for_each(|patch| draw(3, patch.points().into())),
            }
            let darkest = gl.image().pixels().map(|pixel| pixel[0]).min().unwrap();
            assert!(darkest >= 250, "{target} at {angle}°: {darkest}");
        }
    });
}

#[test]
fn mistakes_are_named_and_change_nothing() {
    on_both_hosts(Visual::default(), |gl| {
        gl.set_strict(false);
        gl.enable(Map2::Vertex3);
        gl.map_2(Map2::Vertex3, (0.0, 1.0, 3, 4), (0.0, 1.0, 12, 4), &[Vec3::ONE; 15]);
        gl.map_2(Map2::Vertex3, (0.0, 1.0, 3, 4), (0.0, 1.0, 12, 31), &[Vec3::ONE; 200]);
        gl.eval_mesh_2(PolygonMode::Fill, i32::MIN, i32::MAX, i32::MIN, i32::MAX);
        let diagnostics = gl.take_diagnostics();
        let expected = ["take 48 numbers, but the slice holds 45", "along v is 31", "more than 16777216"];
        assert_eq!(diagnostics.len(), expected.len());
        assert!(
            diagnostics.iter().zip(expected).all(|(it, words)| it.reason.contains(words)),
            "{diagnostics:#?}"
        );
        assert_eq!(gl.get_map_2(Map2::Vertex3, MapQuery::Order), [1.0, 1.0]);
    });
}

#[test]
fn patches_share_a_draw_and_agree_with_single_points_also_under_a_program() {
    for (api, has_program) in pairs(Api::ALL, [false, true]) {
        let [by_host, by_cpu] = [true, false].map(|as_mesh| {
            let mut gl = Offscreen::open(api, [SIDE; 2], Visual::default()).unwrap();
            if has_program {
                let vertex = "void main() {
                    gl_Position = ftransform().yxzw;
                    gl_FrontColor = gl_Color * 0.5 + vec4(abs(gl_Normal), 1.0) * gl_MultiTexCoord0.s;
                }";
                crate::programs::use_shaders(&mut gl, &[(ShaderStage::Vertex, vertex)]);
            }
            light(&mut gl);
            gl.enable(Capability::AutoNormal);
            gl.map_grid_2(7, 0.0, 1.0, 6, 0.1, 0.9);
            gl.scale([0.3; 3]);
            for place in 0..9 {
                for target in [Map1::Vertex4, Map1::Color4, Map1::TextureCoord2] {
                    random_maps(&mut gl, &mut Rng::with_seed(7), target.index(), 5);
                }
                gl.with_matrix(|gl| {
                    gl.translate(vec3((place % 3 - 1) as f32, (place / 3 - 1) as f32, 0.0) * 2.0);
                    if as_mesh {
                        return gl.eval_mesh_2(PolygonMode::Fill, 1, 7, 0, 5);
                    }
                    for j in 0..5 {
                        gl.primitive(Primitive::TriangleStrip, |gl| {
                            (2..16).for_each(|at| gl.eval_point_2(at / 2, j + at % 2))
                        });
                    }
                });
            }
            gl.finish();
            // A mesh has 42 nodes, and its strips have 70 vertices.
            assert_eq!((gl.stats().draws, gl.stats().vertices), (1, 9 * if as_mesh { 42 } else { 70 }));
            gl.image()
        });
        let difference = Difference::between(&by_host, &by_cpu, Tolerance::default());
        assert!(difference.is_match(), "{api:?}, {has_program}: {} pixels differ", difference.differing);
    }
}
