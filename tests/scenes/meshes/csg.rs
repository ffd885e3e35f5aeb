//! 08/csg.

use super::*;

const OPERATIONS: [Operation; 3] = [Operation::Union, Operation::Intersection, Operation::Difference];

fn point(random: &mut Rng) -> Vec3 {
    2.0 * Vec3::new(random.f32(), random.f32(), random.f32()) - 1.0
}

fn rotation(random: &mut Rng) -> Mat4 {
    Mat4::from_quat(Quat::from_scaled_axis(3.0 * point(random)))
}

/// How often a mesh winds round a point, from the solid angles of its triangles. It casts no ray.
fn winding(mesh: &Mesh, point: Vec3) -> f64 {
    let half_angle = |corners: [Vec3; 3]| {
        let [a, b, c] = corners.map(|corner| (corner.as_dvec3() - point.as_dvec3()).normalize());
        a.dot(b.cross(c)).atan2(1.0 + a.dot(b) + b.dot(c) + c.dot(a))
    };
    mesh.triangles().map(half_angle).sum::<f64>() / std::f64::consts::TAU
}

fn closed(mesh: Mesh) -> Mesh {
    if !mesh.faces.is_empty() {
        let linked = linked(&mesh);
        assert_eq!((linked.topology().holes, linked.repairs().flipped_faces), (0, 0), "{}", linked.repairs());
    }
    mesh
}

fn brick(min: Vec3, max: Vec3) -> Mesh {
    Mesh::cube(1.0).transformed(Mat4::from_translation(min.midpoint(max)) * Mat4::from_scale(max - min))
}

/// On the lattice, solids are flush, touch and coincide all the time.
fn random_solid(random: &mut Rng, on_lattice: bool) -> Mesh {
    let slices = 4 * random.usize(1..5);
    let mesh = match random.usize(..6) {
        0 => Mesh::sphere(1.0, slices, 6),
        1 => Mesh::cylinder(1.0, 1.0, slices, 1),
        2 => Mesh::torus(0.5, 1.0, 4, slices),
        3 => Mesh::octahedron(),
        _ => Mesh::cube(2.0),
    };
    let quarter_turns = Mat4::from_rotation_x(random.usize(..4) as f32 * std::f32::consts::FRAC_PI_2);
    let (turn, at) =
        if on_lattice { (quarter_turns, point(random).round()) } else { (rotation(random), point(random)) };
    mesh.transformed(Mat4::from_translation(at) * turn)
}

/// Checks closure, membership and the sums of volumes. The sum of areas shows any film or doubled face.
fn assert_sets(seed: u64, a: &Mesh, b: &Mesh, random: &mut Rng) {
    let results = OPERATIONS.map(|operation| closed(operation.apply(a, b).unwrap()));
    let [union, both, rest] = results.each_ref().map(Mesh::volume);
    assert!((union + both - a.volume() - b.volume()).abs() < 1e-3, "seed {seed}: {union} + {both}");
    assert!((rest + both - a.volume()).abs() < 1e-3, "seed {seed}: {rest} + {both}");
    assert!(results[0].area() + results[1].area() < a.area() + b.area() + 1e-2, "seed {seed}");
    for point in (0..40).map(|_| 1.5 * point(random)) {
        let [in_a, in_b] = [a, b].map(|solid| winding(solid, point) > 0.5);
        for (operation, result) in OPERATIONS.iter().zip(&results) {
            let expected = f64::from(u8::from(operation.holds(in_a, in_b)));
            assert!(
                (winding(result, point) - expected).abs() < 1e-3,
                "seed {seed}: {operation:?} at {point}"
            );
        }
    }
}

#[test]
fn random_solids_obey_the_set_formulas() {
    for seed in 0..300 {
        let mut random = Rng::with_seed(seed);
        let turn = if seed % 3 == 2 { rotation(&mut random) } else { Mat4::IDENTITY };
        let [a, b] = [(); 2].map(|()| random_solid(&mut random, seed % 3 > 0).transformed(turn));
        assert_sets(seed, &a, &b, &mut random);
    }
}

#[test]
fn results_serve_as_solids_again() {
    for seed in 0..40 {
        let mut random = Rng::with_seed(seed);
        let mut solid = random_solid(&mut random, seed % 2 == 0);
        for operation in [Operation::Union, Operation::Difference, Operation::Union] {
            let next = random_solid(&mut random, seed % 2 == 0);
            assert_sets(seed, &solid, &next, &mut random);
            solid = operation.apply(&solid, &next).unwrap();
        }
    }
}

#[test]
fn solids_that_almost_coincide_obey_them_too() {
    for seed in 0..120 {
        let mut random = Rng::with_seed(seed);
        let (a, nudge) = (random_solid(&mut random, seed % 2 == 0), 10.0_f32.powf(-3.0 - 4.0 * random.f32()));
        let turn = Quat::from_scaled_axis(nudge * point(&mut random));
        let b = a.clone().transformed(Mat4::from_rotation_translation(turn, nudge * point(&mut random)));
        assert_sets(seed, &a, &b, &mut random);
    }
}

#[test]
fn flush_bricks_have_the_volume_and_area_of_their_cells_however_they_are_turned() {
    for seed in 0..100 {
        let mut random = Rng::with_seed(seed);
        let boxes = [(); 4].map(|()| {
            let min = (point(&mut random) - 0.5).round();
            [min, min + (point(&mut random) + 2.0).round()]
        });
        let steps = [(); 3].map(|()| OPERATIONS[random.usize(..3)]);
        let formula = |inside: &[bool]| {
            steps[0].holds(steps[1].holds(inside[0], inside[1]), steps[2].holds(inside[2], inside[3]))
        };
        let is_full = |at: Vec3| formula(&boxes.map(|[min, max]| at.cmpgt(min).all() && at.cmplt(max).all()));
        let cells = (0..512)
            .map(|cell| Vec3::new((cell % 8) as f32, (cell / 8 % 8) as f32, (cell / 64) as f32) - 2.5);
        let volume = cells.clone().filter(|&at| is_full(at)).count() as f32;
        let walls = cells.flat_map(|at| Vec3::AXES.map(|axis| is_full(at) != is_full(at + axis)));
        let area = walls.filter(|&is_wall| is_wall).count() as f32;

        let placed = Mat4::from_translation(5.0 * point(&mut random)) * rotation(&mut random);
        let bricks = boxes.map(|[min, max]| {
            brick(min, max).transformed(if seed % 2 == 0 { placed } else { Mat4::IDENTITY })
        });
        let result = closed(combine(&bricks.each_ref(), formula, &Progress::default()).unwrap().mesh);
        assert!(
            (result.volume() - volume).abs() < 1e-3 && (result.area() - area).abs() < 1e-3,
            "seed {seed}"
        );
    }
}

#[test]
fn a_hole_takes_the_drills_normals_and_adds_a_handle() {
    let drill = Mesh::cylinder(0.5, 2.0, 32, 1).transformed(Mat4::from_translation(-Vec3::Z));
    let Combined { mesh, sources, .. } =
        combine(&[&Mesh::cube(2.0), &drill], |it| it[0] && !it[1], &Progress::default()).unwrap();
    assert_eq!(
        (linked(&mesh).topology().euler_characteristic(), linked(&mesh).repairs()),
        (0, Repairs::default())
    );
    for (face, source) in mesh.faces.iter().zip(sources) {
        let Vertex { position, normal, .. } = mesh.vertices[face[0]];
        let expected =
            if source == 1 { -position.with_z(0.0).normalize() } else { mesh.area_vector(face).normalize() };
        assert!(normal.abs_diff_eq(expected, 1e-2), "{normal} at {position}");
    }
}

#[test]
fn tangled_inverted_and_empty_solids_are_handled_and_open_ones_refused() {
    let (cube, nothing) = (Mesh::cube(2.0), Mesh::default());
    let tangled = cube.clone().joined(brick(Vec3::ZERO, Vec3::splat(2.0)));
    let mut inverted = cube.clone();
    inverted.faces.iter_mut().for_each(|face| face.reverse());
    for (solid, volume) in [(&tangled, 15.0), (&inverted, 8.0), (&nothing, 0.0)] {
        assert!((closed(Operation::Union.apply(solid, &nothing).unwrap()).volume() - volume).abs() < 1e-4);
    }
    assert_eq!(Operation::Difference.apply(&cube, &cube), Ok(nothing));

    let refusal = Operation::Union.apply(&cube, &Mesh::teapot(2)).unwrap_err().to_string();
    assert!(refusal.starts_with("solid 1 has no inside"), "{refusal}");
}

#[test]
fn the_scene_draws_the_set_that_its_tree_names() {
    let mut session =
        Session::new("08/csg", Api::Core, "left=union right=union c.shape=cube d.shape=cube d.size=0.2");
    let mut area = |settings| covered(&session.show(settings), [0.0, 0.55]);
    let (left, small) = (area("c.size=0.5 root=union"), area("root=intersection"));
    // The small cube is hidden in L, and the large one leaves nothing of it but the dot.
    assert!(left > 4.0 * small && small > 3000.0, "{left} {small}");
    assert_eq!(area("root=difference"), left);
    assert!(area("c.size=1.5") < 300.0);
}
