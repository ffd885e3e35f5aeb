//! Texture coordinates: projected, interpolated, generated for mirrors, and unwrapped into an atlas.

use std::f32::consts::TAU;

use glclassic::{
    app::prelude::*,
    cg::{
        Progress, Vertex,
        geometry::MeshError,
        texture::{Atlas, Projection, Texels, stretch},
    },
    glam::{DVec2, Mat2},
    testing::{Api, RgbaImage},
};

use super::{color_at, mean_difference, show_image};
use crate::session::{SIZE, Session};

fn triangles(mesh: &Mesh) -> impl Iterator<Item = [Vertex; 3]> {
    mesh.faces.iter().map(|face| [0, 1, 2].map(|corner| mesh.vertices[face[corner]]))
}

/// The most that u or v changes along an edge.
fn longest_edge(mesh: &Mesh) -> f32 {
    let edges = triangles(mesh).flat_map(|[a, b, c]| [a.uv - b.uv, b.uv - c.uv, c.uv - a.uv]);
    edges.map(|edge| edge.abs().max_element()).fold(0.0, f32::max)
}

#[test]
fn no_projection_smears_a_seam() {
    let askew = Mat4::from_axis_angle(vec3(0.6, 0.0, 0.8), 0.7);
    let teapot = Mesh::teapot(6).transformed(Mat4::from_scale(Vec3::splat(0.5)));
    for mesh in [Mesh::sphere(1.0, 31, 17).transformed(askew), Mesh::sphere(1.0, 32, 16), teapot] {
        for projection in [Projection::Cylindrical, Projection::Spherical, Projection::Cube] {
            let mut plain = mesh.clone().triangulated();
            plain.vertices.iter_mut().for_each(|vertex| vertex.uv = projection.uv(vertex.position));
            assert!(longest_edge(&plain) > 0.6, "{projection:?} has a seam to cut");

            // An edge beside a pole may span the quarter between two cuts.
            let cut = projection.apply(&mesh);
            assert!(longest_edge(&cut) < 0.2501, "{projection:?}: {}", longest_edge(&cut));
            assert!((cut.area() / mesh.area() - 1.0).abs() < 1e-4);
            assert!(cut.vertices.iter().all(|it| it.uv.abs_diff_eq(Vec2::splat(0.5), 0.5001)));
        }
    }
}

#[test]
fn a_projected_ball_covers_its_part_of_the_texture_once_and_unmirrored() {
    let ball = Mesh::sphere(1.0, 61, 37).transformed(Mat4::from_axis_angle(vec3(0.6, 0.0, 0.8), 0.7));
    for (projection, part) in
        [(Projection::Spherical, 1.0), (Projection::Cylindrical, 1.0), (Projection::Cube, 0.375)]
    {
        let mapped = projection.apply(&ball);
        let area: f32 = triangles(&mapped).map(|[a, b, c]| (b.uv - a.uv).perp_dot(c.uv - a.uv) / 2.0).sum();
        assert!((area / part - 1.0).abs() < 0.02, "{projection:?}: {area}");
    }
    let point = vec3(0.5, 0.5_f32.sqrt(), 0.5);
    assert!(Projection::Spherical.uv(point).abs_diff_eq(vec2(0.625, 0.75), 1e-6));
    assert_eq!(Projection::Planar.uv(vec3(-0.5, 1.0, 9.0)), vec2(0.25, 1.0));
}

#[test]
fn the_middle_of_a_leaning_texture_is_half_way_up_only_if_it_is_affine() {
    let halves = Texels::from_fn([64, 64], |uv| if uv.y > 0.5 { Vec3::X } else { Vec3::Z }.extend(1.0));
    let image = show_image(&mut Session::new("10/mapping", Api::Core, "tilt=40"), &halves.to_image());
    let [affine, correct] = [0..162, 162..324].map(|columns| {
        let is = |x, y, color| color_at(&image, x, y).abs_diff_eq(color, 0.49);
        let widths = |color| {
            Vec::from_iter(
                (SIZE[1] * 7 / 10..SIZE[1])
                    .map(|y| columns.clone().filter(|&x| is(x, y, color)).count() as f32)
                    .filter(|&it| it > 30.0),
            )
        };
        let (far, near) = (widths(Vec3::X), widths(Vec3::Z));
        (far.len() as f32 / near.len() as f32, far[1] / near[near.len() - 2])
    });
    // In perspective, the halves' heights are as the widths of the far and the near edge.
    assert!((affine.0 - 1.0).abs() < 0.06, "{affine:?}");
    assert!((correct.0 - correct.1).abs() < 0.04 && correct.1 < 0.7, "{correct:?}");
}

#[test]
fn the_two_mirrors_agree_only_from_where_the_sphere_map_was_taken() {
    let direction = |uv: Vec2| {
        let (round, up) = (Vec2::from_angle(TAU * (uv.x - 0.5)), Vec2::from_angle(TAU / 2.0 * (uv.y - 0.5)));
        vec3(round.y * up.x, up.y, -round.x * up.x)
    };
    let panorama = Texels::from_fn([256, 128], |uv| (direction(uv) / 2.0 + 0.5).extend(1.0)).to_image();
    let mut session = Session::new("10/environment", Api::Core, "model=sphere");
    let apart = |image: &RgbaImage| {
        let middle = (110..220).flat_map(|y| (90..200).map(move |x| (x, y)));
        mean_difference(middle.map(|(x, y)| (color_at(image, x, y), color_at(image, x + 301, y))))
    };
    let first = show_image(&mut session, &panorama);
    assert!(apart(&first) < 2.0, "{}", apart(&first));
    // Where the ball faces the eye, it shows what is behind the eye.
    let behind = Orbit::new(Vec3::ZERO, 1.0, 14.0, 7.0).eye() / 2.0 + 0.5;
    assert!(color_at(&first, 443, 166).abs_diff_eq(behind, 0.03), "{}", color_at(&first, 443, 166));

    assert!(apart(&session.drag(vec2(100.0, 300.0), vec2(250.0, 300.0))) > 40.0);
    assert!(apart(&session.show("retake_sphere_map=on")) < 2.0);
}

/// The area that two anticlockwise triangles share, by clipping one against the other.
fn shared_area(one: [DVec2; 3], other: [DVec2; 3]) -> f64 {
    let mut polygon = one.to_vec();
    for (from, to) in [(0, 1), (1, 2), (2, 0)].map(|(from, to)| (other[from], other[to])) {
        let (before, height) = (std::mem::take(&mut polygon), |at: DVec2| (to - from).perp_dot(at - from));
        for (&a, &b) in before.iter().zip(before.iter().cycle().skip(1)) {
            polygon.extend((height(a) >= 0.0).then_some(a));
            polygon.extend(
                (height(a) * height(b) < 0.0).then(|| a.lerp(b, height(a) / (height(a) - height(b)))),
            );
        }
    }
    polygon.iter().zip(polygon.iter().cycle().skip(1)).map(|(a, b)| a.perp_dot(*b) / 2.0).sum()
}

fn unwrap(mesh: &Mesh, degrees: f32) -> Result<Atlas, MeshError> {
    Atlas::new(mesh, degrees, 0.01, &Progress::default())
}

#[test]
fn no_triangle_of_an_atlas_is_flipped_or_overlaps_another() {
    // All of a ramp faces upwards, but its turns would lie on each other.
    let ramp = Mesh::surface(3, 90, |at| {
        let spoke = Vec2::from_angle(3.0 * TAU * at.y) * (1.0 + at.x);
        (spoke.extend(at.y), Vec3::Z)
    });
    let mut random = fastrand::Rng::with_seed(7);
    let mut crumpled = Mesh::surface(14, 14, |at| (at.extend(0.0), Vec3::Z));
    crumpled
        .vertices
        .iter_mut()
        .for_each(|it| it.position += 0.2 * vec3(random.f32(), random.f32(), random.f32()));
    let mut soup = Mesh::surface(1200, 1, |at| (at.extend(0.0), Vec3::Z));
    soup.vertices.iter_mut().for_each(|it| it.position = vec3(random.f32(), random.f32(), random.f32()));
    let doubled = Mesh::cube(1.0).joined(Mesh::cube(1.0));
    let far = Mesh::torus(0.3, 1.0, 10, 20).transformed(Mat4::from_translation(Vec3::splat(900.0)));
    let lighthouse = assets::lighthouse().mesh();
    let meshes = [Mesh::teapot(4), assets::knot().mesh(), lighthouse, ramp, crumpled, soup, doubled, far];
    for (index, (mesh, degrees)) in meshes.iter().flat_map(|it| [(it, 30.0), (it, 90.0)]).enumerate() {
        let atlas = unwrap(mesh, degrees).unwrap();
        assert!((atlas.mesh.area() / mesh.area() - 1.0).abs() < 1e-4, "{index} has lost triangles");
        for (face, &source) in atlas.mesh.faces.iter().zip(&atlas.sources) {
            let is_there = |corner: &usize| {
                mesh.faces[source]
                    .iter()
                    .any(|&it| mesh.vertices[it].position == atlas.mesh.vertices[*corner].position)
            };
            assert!(face.iter().all(is_there));
        }
        let mut flat = Vec::from_iter(triangles(&atlas.mesh).map(|it| it.map(|corner| corner.uv.as_dvec2())));
        let ends = |[a, b, c]: [DVec2; 3]| (a.min(b).min(c), a.max(b).max(c));
        flat.sort_by(|&a, &b| ends(a).0.x.total_cmp(&ends(b).0.x));
        for (place, &one @ [a, b, c]) in flat.iter().enumerate() {
            let (area, (low, high)) = ((b - a).perp_dot(c - a) / 2.0, ends(one));
            assert!(area > 0.0 && low.min_element() > 0.0 && high.max_element() < 1.0, "{index}: {one:?}");
            for &other in flat[place + 1..].iter().take_while(|&&other| ends(other).0.x < high.x) {
                assert!(shared_area(one, other) < 1e-3 * area, "{index}: {one:?} and {other:?}");
            }
        }
    }
}

#[test]
fn a_bent_sheet_unrolls_without_stretch_and_a_dome_keeps_its_angles() {
    let stretches = |atlas: &Atlas| Vec::from_iter(triangles(&atlas.mesh).map(stretch));
    let trough = Mesh::surface(12, 6, |at| (vec3((1.5 * at.x).sin(), at.y, (1.5 * at.x).cos()), Vec3::Z));
    let atlas = unwrap(&trough, 90.0).unwrap();
    let all = stretches(&atlas);
    assert!(atlas.charts.len() == 1 && all.iter().all(|it| (*it / all[0].x).abs_diff_eq(Vec2::ONE, 0.01)));

    // Seen from above, the dome's rim would be squeezed to 1/√3.
    let dome = Mesh::surface(16, 16, |at| ((2.0 * at - 1.0).extend(1.0).normalize(), Vec3::Z));
    let atlas = unwrap(&dome, 90.0).unwrap();
    assert!(atlas.charts.len() == 1 && stretches(&atlas).iter().all(|it| it.x / it.y < 1.08));
    assert_eq!(unwrap(&Mesh::cube(1.0), 50.0).unwrap().charts.len(), 6);
}

#[test]
fn stretch_gives_the_singular_values() {
    for values in [vec2(3.0, 0.5), vec2(2.0, -1.0)] {
        let map = Mat2::from_angle(0.4) * Mat2::from_diagonal(values) * Mat2::from_angle(1.1);
        let vertex =
            |at: Vec2| Vertex { position: vec3(at.x, 0.6 * at.y, 0.8 * at.y), normal: Vec3::Z, uv: map * at };
        assert!(
            stretch([vec2(1.0, 1.0), vec2(3.0, 2.0), vec2(0.0, 4.0)].map(vertex)).abs_diff_eq(values, 1e-5)
        );
    }
}

#[test]
fn a_mesh_without_triangles_or_with_a_bad_position_is_refused() {
    let mut mesh = Mesh::surface(1, 1, |at| (Vec3::X * at.element_sum(), Vec3::Z));
    assert_eq!(unwrap(&mesh, 50.0), Err(MeshError::NoFaces));
    mesh.vertices[0].position.y = f32::NAN;
    assert!(matches!(unwrap(&mesh, 50.0), Err(MeshError::BadPosition { .. })));
}
