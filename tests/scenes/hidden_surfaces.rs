//! 05/algorithms: the five methods beside GL's depth test.

use fastrand::Rng;
use glclassic::{
    cg::{
        Mesh,
        hidden::{Method, View},
        raster::Canvas,
    },
    glam::{Quat, UVec2, uvec2},
    prelude::*,
    scene::palette,
    testing::{Api, Offscreen},
};

use crate::session::{SIZE, Session, assert_settings_draw_cleanly};

const RIGHT: [Method; 4] = [Method::ZBuffer, Method::Bsp, Method::Warnock, Method::RayCasting];
const PICTURE: UVec2 = uvec2(45, 30);

type Seen = Canvas<Option<usize>>;

fn picture(method: Method, view: &View) -> Seen {
    let mut picture = Canvas::filled(view.size(), None);
    method.steps(view).for_each(|step| step.paint(&mut picture));
    picture
}

fn differences(a: &Seen, b: &Seen) -> usize {
    a.pixels().filter(|&pixel| a[pixel] != b[pixel]).count()
}

/// Loads a camera, and returns its matrix.
fn aim(gl: &mut Gl, eye: Vec3, perspective: bool) -> Mat4 {
    gl.matrix_mode(MatrixMode::Projection);
    gl.load_identity();
    if perspective {
        glu::perspective(gl, 60.0, 1.5, 0.5, 9.0);
    } else {
        gl.ortho(-3.0, 3.0, -2.0, 2.0, 0.5, 9.0);
    }
    glu::look_at(gl, eye, Vec3::ZERO, Vec3::Y);
    gl.matrix(MatrixMode::Projection)
}

fn gls_picture(gl: &mut Offscreen, polygons: &[Vec<Vec3>]) -> Seen {
    gl.clear(ClearMask::COLOR | ClearMask::DEPTH);
    gl.enable(Capability::DepthTest);
    for (index, corners) in polygons.iter().enumerate() {
        gl.color(Vec3::splat((index + 1) as f32 / 255.0));
        gl.primitive(Primitive::Polygon, |gl| corners.iter().for_each(|&corner| gl.vertex(corner)));
    }
    let image = gl.image();
    Canvas::from_fn(PICTURE, |at| {
        usize::from(image[(at.x as u32, PICTURE.y - 1 - at.y as u32)][0]).checked_sub(1)
    })
}

fn point(random: &mut Rng, reach: f32) -> Vec3 {
    Vec3::from([(); 3].map(|()| reach * (2.0 * random.f32() - 1.0)))
}

fn square(center: Vec3, half: [f32; 2], turn: Quat) -> Vec<Vec3> {
    let corners = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)];
    corners.map(|corner| center + turn * (corner * Vec2::from(half)).extend(0.0)).into()
}

#[test]
fn all_but_the_painter_give_gls_picture_of_polygons_that_pierce_each_other() {
    let (mut random, mut gl) = (Rng::with_seed(1), Offscreen::new(PICTURE.x, PICTURE.y));
    let (mut drawn, mut wrong, mut painters) = (0, 0, 0);
    for round in 0..24 {
        let mut polygons =
            Vec::from_iter((0..7).map(|_| Vec::from([(); 3].map(|()| point(&mut random, 2.5)))));
        // Some without area, and one that reaches behind the eye and far beyond the far plane.
        polygons.extend([vec![], vec![Vec3::ONE; 3], vec![Vec3::ZERO, Vec3::X, 2.0 * Vec3::X]]);
        polygons.push(square(vec3(0.0, -1.3, 0.0), [300.0; 2], Quat::from_rotation_x(1.5)));
        random.shuffle(&mut polygons);
        let view = View::new(&polygons, aim(&mut gl, point(&mut random, 3.0), round % 3 != 0), PICTURE);

        let ([first, others @ ..], gls) =
            (RIGHT.map(|method| picture(method, &view)), gls_picture(&mut gl, &polygons));
        assert_eq!(others.map(|other| differences(&first, &other)), [0; 3], "round {round}");
        drawn += gls.values().iter().flatten().count();
        wrong += differences(&first, &gls);
        painters += differences(&picture(Method::Painter, &view), &gls);
    }
    // GL rounds corners to 1/256 of a pixel, which moves an edge past a pixel's centre now and then.
    assert!(wrong * 1000 < drawn, "{wrong} of {drawn}");
    assert!(painters * 100 > drawn, "sorting alone gets only {painters} of {drawn} wrong");
}

#[test]
fn of_polygons_in_one_plane_the_first_is_seen() {
    let (mut random, mut gl) = (Rng::with_seed(2), Offscreen::new(1, 1));
    for round in 0..20 {
        let (turn, middle) = (Quat::from_scaled_axis(point(&mut random, 0.6)), point(&mut random, 0.5));
        let polygons = [0.0, 180.0_f32, 0.0, 0.0].map(|flip| {
            let center = middle + turn * point(&mut random, 0.5).with_z(0.0);
            square(center, [0.6 + random.f32(); 2], turn * Quat::from_rotation_y(flip.to_radians()))
        });
        let to_clip = aim(&mut gl, vec3(0.3, 0.4, [4.0, -4.0][round % 2]), true);
        let alone =
            polygons.clone().map(|one| picture(Method::ZBuffer, &View::new(&[one], to_clip, PICTURE)));
        let first = Canvas::from_fn(PICTURE, |pixel| alone.iter().position(|seen| seen[pixel].is_some()));
        assert!(first.values().contains(&Some(0)));
        let view = View::new(&polygons, to_clip, PICTURE);
        assert_eq!(RIGHT.map(|method| differences(&picture(method, &view), &first)), [0; 4], "round {round}");
    }
}

#[test]
fn nothing_is_seen_of_no_polygons_or_of_one_on_edge_and_a_vast_one_fills_the_picture() {
    let to_clip = aim(&mut Offscreen::new(1, 1), 4.0 * Vec3::Z, true);
    let on_edge = vec![vec3(0.0, -1.0, 0.0), vec3(0.0, 1.0, 1.0), vec3(0.0, 1.0, -1.0)];
    let vast = square(Vec3::ZERO, [1e7; 2], Quat::IDENTITY);
    for (polygons, seen) in [(vec![], None), (vec![on_edge], None), (vec![vast], Some(0))] {
        let view = View::new(&polygons, to_clip, PICTURE);
        for method in RIGHT.into_iter().chain([Method::Painter]) {
            assert!(picture(method, &view) == Canvas::filled(PICTURE, seen), "{method:?} {seen:?}");
        }
    }
}

#[test]
fn the_tree_splits_only_what_crosses_a_plane() {
    let steps =
        |polygons: &[Vec<Vec3>]| Method::Bsp.steps(&View::new(polygons, Mat4::IDENTITY, UVec2::ONE)).count();
    let solid = Mesh::dodecahedron();
    let corners =
        |face: &Vec<usize>| Vec::from_iter(face.iter().map(|&corner| solid.vertices[corner].position));
    assert_eq!(steps(&Vec::from_iter(solid.faces.iter().map(corners))), 12);
    assert_eq!(steps(&[0.0, 1.0].map(|angle| square(Vec3::ZERO, [1.0; 2], Quat::from_rotation_y(angle)))), 3);
}

#[test]
fn warnock_and_ray_casting_write_each_pixel_once() {
    let polygons = [0.3, -0.4].map(|angle| square(Vec3::ZERO, [3.0; 2], Quat::from_rotation_y(angle)));
    let view = View::new(&polygons, Mat4::IDENTITY, PICTURE);
    for method in [Method::Warnock, Method::RayCasting] {
        let mut writes = Canvas::filled(PICTURE, 0);
        method.steps(&view).flat_map(|step| step.writes).for_each(|(pixel, _)| writes[pixel] += 1);
        assert!(writes == Canvas::filled(PICTURE, 1), "{method:?}");
    }
}

#[test]
fn the_scene_dots_many_pixels_only_for_the_painter() {
    let mut session = Session::new("05/algorithms", Api::Core, "outlines=off rows=60");
    let ink = (255.0 * palette::INK).round().as_u8vec3().to_array();
    for arrangement in ["cycle", "piercing", "coplanar"] {
        let mut dotted = |method| {
            let image = session.show(&format!("arrangement={arrangement} method={method}"));
            let picture = image.enumerate_pixels().filter(|&(x, y, _)| x < SIZE[0] - 240 && y > 110);
            picture.filter(|(_, _, pixel)| pixel.0[..3] == ink).count()
        };
        // A pixel of the picture is about 19 of the window's.
        let [painter, others @ ..] =
            ["painter", "bsp", "warnock", "z_buffer", "ray_casting"].map(&mut dotted);
        assert!(
            painter > 10 * 19 && others.iter().all(|&dots| dots < 3 * 19),
            "{arrangement}: {painter} {others:?}"
        );
    }
}

#[test]
fn the_steps_are_drawn_cleanly() {
    assert_settings_draw_cleanly(
        "05/algorithms",
        &["rows=30 method=warnock progress=0.5", "rows=30 method=bsp"],
    );
}
