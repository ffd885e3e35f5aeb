//! The shaders of `glsl/textures`: bumps, noise and volumes.

use std::f32::consts::TAU;

use glclassic::{
    app::prelude::*,
    cg::{
        Bounds,
        texture::{HeightField, Texels, noise, tangents, volume},
    },
    testing::{Api, Offscreen, RgbaImage},
};

use super::{color_at, fill, mean_difference, show_image};
use crate::session::{SIZE, Session};

const CUBE: Bounds = Bounds { min: Vec3::NEG_ONE, max: Vec3::ONE };

/// Links files of `glsl/textures` with a fragment shader of the test's own, if any, and uses the program.
fn use_files(gl: &mut Gl, names: &[&str], own: Option<&str>) {
    let read = |name| std::fs::read_to_string(format!("{}/glsl/textures/{name}", env!("CARGO_MANIFEST_DIR")));
    let texts = Vec::from_iter(names.iter().map(|&name| (name, read(name).unwrap())));
    let all = texts.iter().map(|(name, text)| (*name, text.as_str())).chain(own.map(|text| ("own", text)));
    let stage =
        |name: &str| if name.ends_with(".vert") { ShaderStage::Vertex } else { ShaderStage::Fragment };
    let program =
        gl.build_program(&Vec::from_iter(all.map(|(name, text)| (stage(name), name, text)))).unwrap();
    gl.use_program(program);
}

/// Each pixel's colour, with its place in the unit square.
fn pixels(image: &RgbaImage) -> impl Iterator<Item = (Vec2, Vec3)> {
    let size = vec2(image.width() as f32, image.height() as f32);
    let place = move |x: u32, y: u32| vec2(x as f32 + 0.5, size.y - y as f32 - 0.5) / size;
    image.enumerate_pixels().map(move |(x, y, _)| (place(x, y), color_at(image, x, y)))
}

#[test]
fn a_known_height_field_has_its_normals_on_the_cpu_and_in_both_shaders() {
    const DEPTH: f32 = 0.1;
    let height = |uv: Vec2| 0.5 + 0.5 * (TAU * uv.x).sin() * (2.0 * TAU * uv.y).cos();
    let normal = |uv: Vec2| {
        let (u, v) = (Vec2::from_angle(TAU * uv.x), Vec2::from_angle(2.0 * TAU * uv.y));
        (-DEPTH * 0.5 * TAU * vec2(u.x * v.x, -2.0 * u.y * v.y)).extend(1.0).normalize()
    };
    let field = HeightField::new(&Texels::from_fn([64, 64], |uv| Vec4::splat(height(uv))));
    let normal_map = field.normal_map(DEPTH);
    assert!(
        pixels(&normal_map.to_image()).all(|(uv, color)| (2.0 * color - 1.0).abs_diff_eq(normal(uv), 0.008))
    );

    for (shader, map) in [("bump.frag", field.heights()), ("normal_map.frag", &normal_map)] {
        let mut gl = Offscreen::new(64, 64);
        texture::from_image(&mut gl, &map.to_image());
        use_files(&mut gl, &["relief.vert", "relief.frag", shader], None);
        gl.set_uniform("showNormals", true);
        if shader == "bump.frag" {
            gl.set_uniform("size", Vec2::splat(64.0));
            gl.set_uniform("depth", DEPTH);
        }
        // The texture is turned a quarter, so that u runs up.
        let turned = |at: Vec2| vec2(at.y, 1.0 - at.x);
        gl.multi_tex_coord(TextureUnit::T1, Vec3::Y);
        fill(&mut gl, |corner| turned(corner).extend(0.0));
        for (at, color) in pixels(&gl.image()) {
            // Heights of 8 bits give the slopes an error of up to 0.1 × 32/255.
            let expected = normal(turned(at)).rotate_z(TAU / 4.0);
            assert!((2.0 * color - 1.0).abs_diff_eq(expected, 0.02), "{shader} at {at}: {color}");
        }
    }
}

#[test]
fn the_tangents_of_a_ring_run_round_it() {
    let ring = Mesh::torus(0.5, 2.0, 64, 128);
    for (vertex, tangent) in ring.vertices.iter().zip(tangents(&ring)) {
        let expected = TAU * Vec3::Z.cross(vertex.position);
        assert!(tangent.distance(expected) < 0.03 * expected.length(), "{tangent} at {vertex:?}");
    }
}

#[test]
fn only_displacement_moves_the_outline() {
    let mut session = Session::new("10/bump", Api::Core, "normals=on lamp=0,0,3");
    let balls = |image: RgbaImage| {
        let ball =
            |left: u32| (50..SIZE[1] * 7 / 10).flat_map(move |y| (left..left + 200).map(move |x| (x, y)));
        [0, 200, 400].map(|left| Vec::from_iter(ball(left).map(|(x, y)| color_at(&image, x, y))))
    };
    let is_covered = |color: &Vec3| !color.abs_diff_eq(palette::BACKGROUND, 0.005);
    let (smooth, rough) = (balls(session.show("depth=0")), balls(session.show("depth=0.1")));
    let moved = [0, 1, 2].map(|ball| {
        smooth[ball].iter().zip(&rough[ball]).filter(|(a, b)| is_covered(a) != is_covered(b)).count()
    });
    assert!(moved[..2] == [0, 0] && moved[2] > 500, "{moved:?}");

    let apart = |a: &[Vec3], b: &[Vec3]| mean_difference(a.iter().copied().zip(b.iter().copied()));
    let (bumps, methods) = (apart(&smooth[0], &rough[0]), apart(&rough[0], &rough[1]));
    assert!(
        methods < bumps / 4.0,
        "bumps change the normals by {bumps}, and the two methods differ by {methods}"
    );

    // At the greatest height, a square comes nearer by half the depth, in widths of its texture.
    session.show("surface=square");
    let raised = balls(show_image(&mut session, &texture::checkerboard(1, [Vec3::ONE; 2])));
    let [flat, _, near] = raised.map(|square| square.iter().filter(|it| is_covered(it)).count() as f32);
    assert!(((near / flat).sqrt() - 3.95 / (3.95 - 0.05 * 1.8)).abs() < 0.01, "{flat} and {near}");
}

#[test]
fn noise_is_smooth_and_even_and_zero_on_the_lattice() {
    let mut random = fastrand::Rng::with_seed(5);
    let points =
        Vec::from_iter((0..4000).map(|_| 700.0 * vec3(random.f32(), random.f32(), random.f32()) - 350.0));
    let values = Vec::from_iter(points.iter().map(|&point| noise::noise(point)));
    let (mean, power) =
        (values.iter().sum::<f32>() / 4000.0, values.iter().map(|it| it * it).sum::<f32>() / 4000.0);
    assert!(mean.abs() < 0.015 && power > 0.02 && values.iter().all(|it| it.abs() < 1.0), "{mean} {power}");
    for &point in &points {
        assert_eq!(noise::noise(point.round()), 0.0);
        // Across a wall between two cells, not even the slope jumps.
        let [before, on, after] =
            [-1.0, 0.0, 1.0].map(|step| noise::noise(point.with_x(point.x.round() + step / 64.0)));
        assert!((before - 2.0 * on + after).abs() < 3e-4, "{point}");
    }
}

#[test]
fn the_shaders_marble_and_wood_are_the_cpus() {
    let own = "#version 120
        float fractalSum(vec3 p, int n); float marble(vec3 p, float a, int n); float wood(vec3 p, float a, int n);
        void main() {
            vec3 p = gl_TexCoord[0].stp;
            gl_FragColor = vec4(0.5 * fractalSum(p, 3) + 0.5, marble(p, 2.0, 4), abs(wood(p, 1.5, 2) - 0.5), 1.0);
        }";
    let place = |at: Vec2| vec3(9.0 * at.x - 4.0, 7.0 * at.y - 3.0, 5.0 * (at.x - at.y));
    for api in Api::ALL {
        let mut gl = Offscreen::open(api, [64, 64], Visual::default()).unwrap();
        use_files(&mut gl, &["noise.frag"], Some(own));
        fill(&mut gl, place);
        for (p, color) in pixels(&gl.image()).map(|(at, color)| (place(at), color)) {
            let cpu = vec3(
                0.5 * noise::fractal_sum(p, 3) + 0.5,
                noise::marble(p, 2.0, 4),
                (noise::wood(p, 1.5, 2) - 0.5).abs(),
            );
            assert!(color.abs_diff_eq(cpu, 1.0 / 255.0), "{color} is not {cpu} at {p}");
        }
    }
}

#[test]
fn a_uniform_slab_obeys_beer_lambert() {
    let mut gl = Offscreen::new(64, 64);
    use_files(&mut gl, &["volume.vert", "volume.frag"], None);
    gl.set_uniform("transfer", 1);
    // All matter is black, with an extinction of 1.
    let (voxel, black) = (volume::voxels(1, |_| 0.5), [0_u8, 0, 0, 255]);
    gl.tex_image_3d(
        TextureTarget::Texture3D,
        0,
        InternalFormat::Rgba,
        Pixels::new([1; 3], PixelFormat::Rgba, &voxel),
    );
    gl.active_texture(TextureUnit::T1);
    gl.tex_image_1d(
        TextureTarget::Texture1D,
        0,
        InternalFormat::Rgba,
        Pixels::new([1], PixelFormat::Rgba, &black),
    );
    gl.enable(Capability::Blend);
    gl.blend_func(BlendFactor::One, BlendFactor::OneMinusSrcAlpha);
    gl.clear_color(Vec3::ONE);
    // The eye is on the cube's front face, so every ray leaves by the back at a slope of up to ½ each way.
    gl.matrix_mode(MatrixMode::Projection);
    gl.frustum(-0.005, 0.005, -0.005, 0.005, 0.01, 5.0);
    gl.matrix_mode(MatrixMode::Modelview);
    gl.translate([0.0, 0.0, -1.0]);

    for (sigma, thickness, spacing) in
        [(0.5, 2.0, 0.25), (0.5, 2.0, 0.0625), (0.5, 1.0, 0.125), (3.0, 0.5, 0.0625)]
    {
        gl.clear(ClearMask::COLOR);
        gl.set_uniform("density", sigma);
        gl.set_uniform("spacing", spacing);
        for slice in volume::slices(Bounds { max: vec3(1.0, 1.0, thickness - 1.0), ..CUBE }, Vec3::Z, spacing)
        {
            gl.primitive(Primitive::TriangleFan, |gl| slice.into_iter().for_each(|corner| gl.vertex(corner)));
        }
        for (at, color) in pixels(&gl.image()) {
            let expected = (-sigma * thickness * (at - 0.5).extend(1.0).length()).exp();
            // Blending rounds each slice's opacity to 8 bits, and all may err the same way. The results round too.
            let rounding = (thickness / spacing * 0.5 * expected + 2.5) / 255.0;
            assert!(
                (color.x - expected).abs() < rounding,
                "σ = {sigma}, Δ = {spacing}: {color}, not {expected}"
            );
        }
    }
}

#[test]
fn the_scenes_uniform_block_obeys_it_too() {
    let level: String = (1..=6).map(|stop| format!(" transfer.{stop}=1,0.2")).collect();
    let mut session = Session::new("10/volume", Api::Core, &format!("data=uniform slices=32 {level}"));
    // The ray through the middle of the view goes from the cube's front face to its back.
    let way = 2.0 / Orbit::new(Vec3::ZERO, 1.0, 16.0, 11.0).eye().z;
    for density in [2.0, 5.0] {
        let seen = color_at(&session.show(&format!("density={density}")), 204, 225);
        let expected = palette::BLUE.lerp(palette::BACKGROUND, (-0.2 * density * way).exp());
        assert!(seen.abs_diff_eq(expected, 0.03), "{seen} is not {expected}");
    }
    // Each of these slices adds under three levels, so its rounding must not be that of the others.
    let seen = color_at(&session.show("density=2 slices=96"), 204, 225);
    let expected = palette::BLUE.lerp(palette::BACKGROUND, (-0.4 * way).exp());
    assert!(seen.abs_diff_eq(expected, 0.06), "{seen} is not {expected}");
}

#[test]
fn slices_fill_the_cube_from_back_to_front() {
    for towards in [Vec3::NEG_Y, Vec3::ONE.normalize(), vec3(0.36, -0.48, 0.8)] {
        let slices = volume::slices(CUBE, towards, 0.02);
        let area = |corners: &Vec<Vec3>| {
            (0..corners.len())
                .map(|it| corners[it].cross(corners[(it + 1) % corners.len()]))
                .sum::<Vec3>()
                .dot(towards)
                / 2.0
        };
        assert!((0.02 * slices.iter().map(area).sum::<f32>() - 8.0).abs() < 0.01);
        assert!(slices.is_sorted_by_key(|corners| corners[0].dot(towards)));
    }
    assert!(
        volume::slices(CUBE, Vec3::ZERO, 0.1).is_empty() && volume::slices(CUBE, Vec3::X, 0.0).is_empty()
    );
}
