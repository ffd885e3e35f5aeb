//! 13/sdf.

use std::f32::consts::PI;

use super::*;

const BOX: Bounds = Bounds { min: Vec3::splat(-2.0), max: Vec3::splat(2.0) };

fn meshed(field: impl Fn(Vec3) -> f32, cells: usize) -> (Mesh, Topology) {
    let mesh = marching_cubes(field, BOX, cells, &Progress::default()).unwrap();
    let linked = linked(&mesh);
    assert_eq!((linked.repairs(), linked.topology().holes), (Repairs::default(), 0));
    assert_eq!(linked.topology().vertices, mesh.vertices.len());
    (mesh, linked.topology())
}

#[test]
fn a_sphere_is_closed_and_its_volume_converges_with_the_square_of_the_cell() {
    // With these grids, some samples are exactly zero.
    let errors = [16, 32, 64].map(|cells| {
        let (mesh, topology) = meshed(|point| field::sphere(point, 1.0), cells);
        assert_eq!(topology.euler_characteristic(), 2);
        assert!(mesh.vertices.iter().all(|it| it.normal.dot(it.position.normalize()) > 0.995));
        (mesh.volume() / (4.0 / 3.0 * PI) - 1.0).abs()
    });
    assert!(errors[2] < 3e-3 && errors.windows(2).all(|pair| pair[0] > 3.5 * pair[1]), "{errors:?}");
    assert_eq!(meshed(|point| field::torus(point, 0.4, 1.0), 24).1.euler_characteristic(), 0);
}

#[test]
fn noise_and_endless_shapes_are_closed_too() {
    for seed in 0..40 {
        let noise = |at: Vec3| {
            let mut random = Rng::with_seed(
                at.to_array().iter().fold(seed, |hash: u64, x| hash.rotate_left(21) ^ u64::from(x.to_bits())),
            );
            [-1.0, 0.0, 1.0, f32::INFINITY, -f32::INFINITY, random.f32(), -random.f32()][random.usize(..7)]
        };
        assert!(meshed(noise, 8).0.volume() > 0.0);
    }
    // The cap is bevelled by a cell.
    assert!((meshed(|at| at.y - 0.01, 64).0.volume() / (16.0 * 2.01) - 1.0).abs() < 5e-3);
}

#[test]
fn bad_grids_and_fields_are_refused() {
    let refusal = |field: fn(Vec3) -> f32, bounds, cells| {
        marching_cubes(field, bounds, cells, &Progress::default()).unwrap_err().to_string()
    };
    assert_eq!(refusal(Vec3::length, BOX, 257), "that would take more than the limit of 256 cells a side");
    assert_eq!(refusal(Vec3::length, BOX, 0), "the number of cells must be finite and above zero");
    assert_eq!(refusal(Vec3::length, Bounds::EMPTY, 8), "the sides of the box must be finite and above zero");
    assert_eq!(refusal(|at| at.x.sqrt(), BOX, 8), "the field is not a number at [-2, -2, -2]");
}

#[test]
fn a_level_set_of_a_distance_is_the_shape_grown_by_the_level() {
    let mut session = Session::new("13/sdf", Api::Core, "shape=ball ball=0,0,0");
    let mut area = |settings| covered(&session.show(settings), [0.0, 0.58]);
    let [small, grown, large] = ["radius=0.6", "level=0.4", "radius=1 level=0"].map(&mut area);
    // A ball's outline grows with r²/(d² − r²), from the distance d = 6.6.
    let expected = (6.6 * 6.6 - 0.36) / (6.6 * 6.6 - 1.0) / 0.36;
    assert!(
        (grown / large - 1.0).abs() < 1e-3 && (large / small / expected - 1.0).abs() < 0.03,
        "{small} {large}"
    );
}
