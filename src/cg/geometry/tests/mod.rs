//! Seeded random meshes, good and bad, through every algorithm.

mod half_edge;

use fastrand::Rng;
use glam::{Mat4, Quat, Vec2, Vec3};

use super::*;
use crate::cg::{Mesh, Progress, Vertex};

fn point(random: &mut Rng) -> Vec3 {
    Vec3::from([(); 3].map(|()| 2.0 * random.f32() - 1.0))
}

fn rotation(random: &mut Rng) -> Mat4 {
    Mat4::from_quat(Quat::from_scaled_axis(3.0 * point(random)))
}

fn mesh_of(positions: &[Vec3], faces: &[&[usize]]) -> Mesh {
    Mesh {
        vertices: positions
            .iter()
            .map(|&position| Vertex { position, normal: Vec3::Z, uv: Vec2::ZERO })
            .collect(),
        faces: faces.iter().map(|face| face.to_vec()).collect(),
    }
}

fn grid(side: usize, height: impl Fn(Vec2) -> f32) -> Mesh {
    Mesh::surface(side, side, |at| {
        ((side as f32 * at).round().extend(height((side as f32 * at).round())), Vec3::Z)
    })
}

fn linked(mesh: &Mesh) -> HalfEdgeMesh {
    let linked = HalfEdgeMesh::new(mesh).unwrap();
    linked.assert_manifold();
    linked
}

/// One to three bumpy parts, some with handles or borders, and some with faces knocked out.
fn random_surface(random: &mut Rng) -> Mesh {
    let mut whole = Mesh::default();
    for part in 0..random.usize(1..=3) {
        let (across, along) = (random.usize(3..12), random.usize(3..12));
        let mut mesh = match random.usize(..6) {
            0 => Mesh::sphere(1.0, across, along),
            1 => Mesh::torus(0.3, 1.0, across, along),
            2 => Mesh::cylinder(0.5, 2.0, across, along),
            3 => Mesh::dodecahedron(),
            4 => Mesh::tetrahedron(),
            _ => grid(across, |_| 0.0).transformed(Mat4::from_scale(Vec3::splat(0.2))),
        };
        let (wave, loss) = (4.0 * point(random), [0.0, 0.0, 0.15][random.usize(..3)]);
        mesh.vertices.iter_mut().for_each(|it| it.position *= 1.0 + 0.2 * it.position.dot(wave).sin());
        mesh.faces.retain(|_| random.f32() >= loss);
        whole = whole
            .joined(mesh.transformed(Mat4::from_translation(8.0 * part as f32 * Vec3::X) * rotation(random)));
    }
    whole
}

/// Faces over a few points of a small lattice: they coincide, repeat corners, lack area and meet in threes.
fn random_heap(random: &mut Rng) -> Mesh {
    let points: Vec<_> = (0..random.usize(3..12)).map(|_| (1.4 * point(random)).round()).collect();
    let mut mesh = mesh_of(&points, &[]);
    for _ in 0..random.usize(1..30) {
        mesh.faces.push((0..random.usize(..7)).map(|_| random.usize(..points.len())).collect());
    }
    mesh
}

fn assert_every_algorithm_keeps_the_topology(seed: u64, mesh: &HalfEdgeMesh, random: &mut Rng) {
    let kind = |mesh: &HalfEdgeMesh| {
        mesh.assert_manifold();
        let topology = mesh.topology();
        assert!(mesh.to_mesh().vertices.iter().all(|vertex| vertex.normal.is_normalized()));
        (topology.euler_characteristic(), topology.holes, topology.parts)
    };
    let (mesh, progress) = (mesh.clone().with_creases([40.0, 180.0][random.usize(..2)]), Progress::default());
    let finer = mesh.subdivided(Scheme::Loop, 2, &progress).unwrap();
    let results = [
        ("Catmull–Clark", mesh.subdivided(Scheme::CatmullClark, 2, &progress).unwrap()),
        ("simplified", mesh.simplified(random.usize(..=mesh.triangle_count()), &progress)),
        ("simplified to nothing", finer.simplified(0, &progress)),
        ("remeshed", mesh.remeshed(0.2 + random.f32(), 3, &progress).unwrap()),
        ("Loop", finer),
    ];
    for (name, result) in results {
        assert_eq!(kind(&result), kind(&mesh), "seed {seed}, {name}");
    }
}

#[test]
fn random_surfaces_keep_their_euler_characteristic() {
    for seed in 0..60 {
        let mut random = Rng::with_seed(seed);
        assert_every_algorithm_keeps_the_topology(seed, &linked(&random_surface(&mut random)), &mut random);
    }
}

#[test]
fn random_heaps_of_faces_become_manifolds_and_stay_so() {
    for seed in 0..400 {
        let mut random = Rng::with_seed(seed);
        let heap = random_heap(&mut random);
        match HalfEdgeMesh::new(&heap) {
            Ok(mesh) => assert_every_algorithm_keeps_the_topology(seed, &mesh, &mut random),
            Err(error) => assert_eq!(error, MeshError::NoFaces),
        }
        match Operation::Difference.apply(&Mesh::cube(2.0), &heap) {
            Ok(rest) => assert!(rest.volume() < 8.001),
            Err(error) => assert!(matches!(error, MeshError::NotClosed { solid: 1, .. })),
        }
    }
}

#[test]
fn flat_faces_and_straight_borders_simplify_without_error() {
    let cube = linked(&Mesh::cube(2.0)).with_creases(30.0).remeshed(0.2, 3, &Progress::default()).unwrap();
    for (fine, least) in [(cube, 12), (linked(&grid(20, |at| 0.5 * at.x)), 2)] {
        let coarse = fine.simplified(least, &Progress::default()).to_mesh();
        assert_eq!(coarse.faces.len(), least);
        let deviation = Deviation::between(&fine.to_mesh(), &coarse).unwrap();
        assert!(deviation.max < 1e-3, "{deviation:?}");
    }
}

#[test]
fn the_hub_of_a_great_fan_does_not_stop_simplification() {
    let cone = Mesh::cone(1.0, 1.0, 5000, 1);
    let coarse = linked(&cone).simplified(100, &Progress::default()).to_mesh();
    assert_eq!(coarse.faces.len(), 100);
    assert!((coarse.volume() / cone.volume() - 1.0).abs() < 0.01);
}

#[test]
fn remeshing_keeps_creases_borders_and_corners() {
    for mesh in [Mesh::cube(2.0), grid(2, |_| 0.0), Mesh::tetrahedron()] {
        let even = linked(&mesh).with_creases(30.0).remeshed(0.17, 10, &Progress::default()).unwrap();
        let deviation = Deviation::between(&mesh, &even.to_mesh()).unwrap();
        assert!(deviation.max < 1e-5, "{deviation:?}");
        assert!(even.angles().iter().all(|angle| (20.0..125.0).contains(angle)));
        assert!(even.edges().all(|edge| (0.08..0.3).contains(&even.vector(edge).length())));
    }
}

#[test]
fn work_past_a_cap_is_refused_before_it_starts() {
    let (cube, progress) = (linked(&Mesh::cube(1.0)), Progress::default());
    let too_many = Some(MeshError::TooMany { what: "triangles", most: MOST_TRIANGLES });
    for levels in [9, u32::MAX] {
        assert_eq!(cube.subdivided(Scheme::Loop, levels, &progress).err(), too_many);
        assert_eq!(cube.subdivided(Scheme::CatmullClark, levels, &progress).err(), too_many);
    }
    assert_eq!(cube.remeshed(1e-30, 1, &progress).err(), too_many);
    for length in [0.0, -1.0, f32::NAN, f32::INFINITY] {
        assert_eq!(
            cube.remeshed(length, 1, &progress).err(),
            Some(MeshError::NotPositive { what: "edge length" })
        );
    }
    let error = chaikin(&Vec3::AXES, true, 19).unwrap_err();
    assert_eq!(error.to_string(), "that would take more than the limit of 1000000 points");
}
