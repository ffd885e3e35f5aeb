use fastrand::Rng;
use glclassic::{
    glam::{DVec3, dvec3},
    glu::{Tessellation, Tessellator, WindingRule},
    prelude::*,
    testing::Offscreen,
};

use crate::system::*;

const TESS_VERTEX: u32 = 100_101;
const TESS_EDGE_FLAG: u32 = 100_104;
const TESS_COMBINE: u32 = 100_105;
const TESS_WINDING_RULE: u32 = 100_140;

type Contours = Vec<Vec<DVec3>>;

/// The system's triangles. An edge flag callback keeps it from making fans and strips.
fn systems(tessellator: Tessellator, contours: &Contours) -> Vec<Vec3> {
    extern "C" fn vertex(position: &DVec3) {
        VERTICES.with_borrow_mut(|vertices| vertices.push(position.as_vec3()));
    }
    extern "C" fn edge_flag(_: u8) {}
    extern "C" fn combine(position: &DVec3, _: Object, _: Object, out: &mut *const DVec3) {
        *out = Box::into_raw(Box::new(*position));
    }
    let (it, normal) = (system!(gluNewTess() -> Object), tessellator.normal.as_dvec3());
    system!(gluTessCallback(it, TESS_VERTEX, vertex as Object));
    system!(gluTessCallback(it, TESS_EDGE_FLAG, edge_flag as Object));
    system!(gluTessCallback(it, TESS_COMBINE, combine as Object));
    system!(gluTessProperty(it, TESS_WINDING_RULE, f64::from(tessellator.winding_rule.raw())));
    system!(gluTessNormal(it, normal.x, normal.y, normal.z));
    system!(gluTessBeginPolygon(it, 0_usize));
    for contour in contours {
        system!(gluTessBeginContour(it));
        contour.iter().for_each(|point| {
            system!(gluTessVertex(it, std::ptr::from_ref(point), std::ptr::from_ref(point)))
        });
        system!(gluTessEndContour(it));
    }
    system!(gluTessEndPolygon(it));
    system!(gluDeleteTess(it));
    VERTICES.take()
}

/// Crossing contours in a slanted plane. Every other seed puts them on a coarse grid, where corners and edges
/// coincide.
fn random_contours(seed: u64) -> Contours {
    let random = &mut Rng::with_seed(seed);
    let point = |random: &mut Rng| {
        let [x, y] = [(); 2]
            .map(|()| if seed.is_multiple_of(2) { random.f64() } else { f64::from(random.u8(..5)) / 4.0 });
        dvec3(x, y, 0.25 * x - 0.5 * y)
    };
    (0..random.u8(1..4)).map(|_| (0..random.u8(3..12)).map(|_| point(random)).collect()).collect()
}

/// The area and its first moments, seen from +z.
fn moments(corners: &[Vec3]) -> Vec3 {
    let of = |&[a, b, c]: &[Vec3; 3]| ((a + b + c) / 3.0).with_z(1.0) * (b - a).cross(c - a).z / 2.0;
    corners.as_chunks().0.iter().map(of).sum()
}

fn corners(polygon: &Tessellation) -> Vec<Vec3> {
    polygon.triangles.iter().flatten().map(|&(index, _)| polygon.vertices[index].position.as_vec3()).collect()
}

fn cases() -> impl Iterator<Item = (u64, Tessellator)> {
    (0..400).flat_map(|seed| {
        WindingRule::ALL.iter().map(move |&rule| {
            let mut tessellator = Tessellator::default();
            // On the grid the areas may sum to 0, which leaves the side open.
            let normal = [Vec3::ZERO, Vec3::Z, Vec3::Z, Vec3::NEG_Z][seed as usize % 4];
            (tessellator.winding_rule, tessellator.normal) = (rule, normal);
            (seed, tessellator)
        })
    })
}

#[test]
fn each_winding_rule_covers_the_systems_area() {
    let mut total = 0.0;
    for (seed, tessellator) in cases() {
        let contours = random_contours(seed);
        let ours = moments(&corners(&tessellator.polygon(contours.clone()).unwrap()));
        let theirs = moments(&systems(tessellator, &contours));
        assert!(ours.abs_diff_eq(theirs, 1e-5), "seed {seed}, {tessellator:?}: {ours} and {theirs}");
        total += ours.z.abs();
    }
    assert!(total > 100.0);
}

#[test]
fn combined_values_follow_the_position_and_boundaries_enclose_the_triangles() {
    let mut crossings = 0;
    for (seed, tessellator) in cases() {
        let contours = random_contours(seed);
        let (given, polygon) = (contours.concat(), tessellator.polygon(contours).unwrap());
        for vertex in &polygon.vertices {
            let combined = vertex.combine(|index| given[index].as_vec3().extend(1.0));
            assert!(
                combined.abs_diff_eq(vertex.position.as_vec3().extend(1.0), 1e-5),
                "seed {seed}: {vertex:?}"
            );
            crossings += usize::from(vertex.sources[0].1 < 1.0);
        }
        let mut fans = Vec::new();
        for boundary in polygon.boundaries() {
            let at = |corner: usize| polygon.vertices[boundary[corner]].position.as_vec3();
            fans.extend((2..boundary.len()).flat_map(|last| [0, last - 1, last].map(at)));
        }
        assert!(moments(&fans).abs_diff_eq(moments(&corners(&polygon)), 1e-5), "seed {seed}");
    }
    assert!(crossings > 1000);
}

#[test]
fn a_frame_has_two_boundaries_and_only_they_are_outlined() {
    let square = |half: f32| {
        [[-half, -half], [half, -half], [half, half], [-half, half]].map(|[x, y]| vec3(x, y, 0.0))
    };
    let frame = Tessellator::default().polygon([square(0.8), square(0.4)]).unwrap();
    assert_eq!(Vec::from_iter(frame.boundaries().iter().map(Vec::len)), [4, 4]);
    let mut gl = Offscreen::new(64, 64);
    frame.draw(&mut gl, |gl, _| gl.color([0.0, 1.0, 0.0]));
    gl.assert_pixel(12, 32, [0, 255, 0]);
    gl.assert_pixel(32, 32, [0, 0, 0]);
    gl.clear(ClearMask::COLOR);
    gl.polygon_mode(Face::FrontAndBack, PolygonMode::Line);
    frame.draw(&mut gl, |_, _| ());
    let image = gl.image();
    let between = |&(x, y, _): &(u32, u32, _)| (15..24).contains(&x.abs_diff(32).max(y.abs_diff(32)));
    assert!(image.enumerate_pixels().filter(between).all(|(.., pixel)| pixel[1] == 0));
    assert!(image.pixels().filter(|pixel| pixel[1] == 255).count() > 280);
}

#[test]
fn contours_without_area_give_nothing_and_a_huge_coordinate_is_named() {
    let line = vec![DVec3::ZERO, DVec3::X, 2.0 * DVec3::X];
    for contours in [vec![], vec![vec![]], vec![vec![DVec3::ONE; 5], vec![]], vec![line.clone()]] {
        assert_eq!(moments(&corners(&Tessellator::default().polygon(contours).unwrap())), Vec3::ZERO);
    }
    for bad in [1e200, f64::NAN] {
        let error =
            Tessellator::default().polygon([line.clone(), vec![DVec3::Y, DVec3::X * bad]]).unwrap_err();
        assert!(
            error.code == GluError::CoordTooLarge && error.reason.starts_with("vertex 1 of contour 1"),
            "{error}"
        );
    }
}
