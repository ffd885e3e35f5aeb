//! Simplifies the same meshes to a tenth with our simplifier and with meshopt's two, and compares the errors
//! and the times: `cargo run --release -p simplify-bench`.

use std::time::Instant;

use glclassic::{
    cg::{
        Bounds, Mesh, Progress,
        geometry::{Deviation, HalfEdgeMesh, Operation, field, marching_cubes},
    },
    glam::Vec3,
};
use meshopt::SimplifyOptions;

const ROUNDS: usize = 5;

/// Smooth, bumpy, creased and open meshes. `detail` scales the number of edges along a side.
fn meshes(detail: usize) -> [(&'static str, Mesh); 6] {
    let hills = |at: glclassic::glam::Vec2| {
        let octave =
            |n: f32| (n * 7.0 * at.x + n).sin() * (n * 5.0 * at.y + (n * 3.0 * at.x).cos()).cos() / n;
        (at.extend(0.05 * [1.0, 2.3, 4.9].map(octave).iter().sum::<f32>()), Vec3::Z)
    };
    let mut lumpy = Mesh::sphere(1.0, 48 * detail, 24 * detail);
    for vertex in &mut lumpy.vertices {
        vertex.position *= 1.0 + 0.15 * (7.0 * vertex.position).map(f32::sin).element_product();
    }
    let blend =
        |at| field::union(field::torus(at, 0.25, 1.0), field::cuboid(at, Vec3::new(1.1, 0.3, 0.6)), 0.3);
    let bounds = Bounds { min: Vec3::splat(-1.5), max: Vec3::splat(1.5) };
    let cut = Operation::Difference.apply(&Mesh::torus(0.5, 1.0, 24 * detail, 48 * detail), &Mesh::cube(1.7));
    [
        ("teapot", Mesh::teapot(6 * detail)),
        ("torus", Mesh::torus(0.4, 1.0, 24 * detail, 48 * detail)),
        ("lumpy sphere", lumpy),
        ("terrain", Mesh::surface(32 * detail, 32 * detail, hills)),
        ("marching cubes", marching_cubes(blend, bounds, 24 * detail, &Progress::default()).unwrap()),
        ("cut torus", cut.unwrap()),
    ]
}

/// Both sides get triangles without seams, which meshopt would otherwise preserve.
fn welded(mesh: &Mesh) -> Mesh {
    HalfEdgeMesh::new(mesh).unwrap().to_mesh().triangulated()
}

fn ours(mesh: &Mesh, triangles: usize) -> Mesh {
    HalfEdgeMesh::new(mesh).unwrap().simplified(triangles, &Progress::default()).to_mesh()
}

/// meshopt's `simplify` keeps a subset of the vertices, and `simplify_with_update` also moves them.
fn theirs(mesh: &Mesh, triangles: usize, with_update: bool) -> Mesh {
    let mut indices: Vec<_> = mesh.faces.iter().flatten().map(|&index| index as u32).collect();
    let mut positions: Vec<_> = mesh.vertices.iter().map(|vertex| vertex.position.to_array()).collect();
    let (target, options) = (3 * triangles, SimplifyOptions::empty());
    if with_update {
        let left = meshopt::simplify_with_update(
            &mut indices,
            &mut positions,
            &mut [],
            &[],
            0,
            None,
            target,
            1.0,
            options,
            None,
        );
        indices.truncate(left);
    } else {
        indices = meshopt::simplify_decoder(&indices, &positions, target, 1.0, options, None);
    }
    let mut vertices = mesh.vertices.clone();
    vertices.iter_mut().zip(positions).for_each(|(vertex, position)| vertex.position = position.into());
    let faces = indices.chunks(3).map(|face| face.iter().map(|&index| index as usize).collect());
    Mesh { vertices, faces: faces.collect() }
}

/// Our root-mean-square and greatest error as multiples of meshopt's, with no more triangles than it keeps.
fn error_ratios(mesh: &Mesh, with_update: bool) -> [f32; 2] {
    let theirs = theirs(mesh, mesh.faces.len() / 10, with_update);
    let ours = ours(mesh, theirs.faces.len());
    assert!(ours.faces.len() <= theirs.faces.len() && theirs.faces.len() <= mesh.faces.len() / 10);
    let [ours, theirs] = [ours, theirs].map(|coarse| Deviation::between(mesh, &coarse).unwrap());
    [ours.rms / theirs.rms, ours.max / theirs.max]
}

fn best_seconds(work: impl Fn() -> Mesh) -> f64 {
    let round = |_| {
        let start = Instant::now();
        std::hint::black_box(work());
        start.elapsed().as_secs_f64()
    };
    (0..ROUNDS).map(round).fold(f64::INFINITY, f64::min)
}

fn main() {
    println!("Ours as a multiple of meshopt's\n");
    println!("| mesh | triangles | rms | max | rms, with update | max, with update | time |");
    println!("|---|---|---|---|---|---|---|");
    for (name, mesh) in meshes(6) {
        let mesh = welded(&mesh);
        let count = mesh.faces.len();
        let [[rms, max], [moved_rms, moved_max]] = [false, true].map(|update| error_ratios(&mesh, update));
        let time =
            best_seconds(|| ours(&mesh, count / 10)) / best_seconds(|| theirs(&mesh, count / 10, false));
        println!("| {name} | {count} | {rms:.2} | {max:.2} | {moved_rms:.2} | {moved_max:.2} | {time:.1} |");
    }
}

#[test]
fn at_a_tenth_the_error_is_at_most_half_as_much_again_as_meshopts() {
    for (name, mesh) in meshes(2) {
        for with_update in [false, true] {
            let ratios = error_ratios(&welded(&mesh), with_update);
            assert!(ratios.iter().all(|&ratio| ratio <= 1.5), "{name}, update {with_update}: {ratios:?}");
        }
    }
}
