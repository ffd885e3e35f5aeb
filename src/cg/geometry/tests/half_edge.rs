use super::*;

fn repairs(mesh: &Mesh) -> [usize; 4] {
    let Repairs { dropped_faces, flipped_faces, cut_edges, added_vertices, .. } = linked(mesh).repairs();
    [dropped_faces, flipped_faces, cut_edges, added_vertices]
}

fn cube_at(at: [f32; 3]) -> Mesh {
    Mesh::cube(1.0).transformed(Mat4::from_translation(at.into()))
}

#[test]
fn seams_and_poles_close_without_repairs() {
    for (mesh, characteristic, holes) in [
        (Mesh::cube(1.0), 2, 0),
        (Mesh::sphere(1e-4, 9, 7), 2, 0),
        (Mesh::cone(1e4, 1e4, 9, 2), 2, 0),
        (Mesh::torus(0.3, 1.0, 5, 7).faceted(), 0, 0),
        (grid(3, |_| 0.0), 1, 1),
    ] {
        let topology = linked(&mesh).topology();
        assert_eq!(
            (topology.euler_characteristic(), topology.holes, topology.parts),
            (characteristic, holes, 1)
        );
        assert_eq!(repairs(&mesh), [0; 4]);
    }
}

#[test]
fn faces_that_disagree_are_turned_and_empty_ones_dropped() {
    let mut cube = Mesh::cube(2.0);
    cube.faces[0].reverse();
    cube.faces[3].reverse();
    cube.faces.extend([vec![], vec![0, 1], vec![0, 1, 0]]);
    assert_eq!(linked(&cube).repairs().to_string(), "faces dropped: 3, faces flipped: 2");
    assert!((linked(&cube).to_mesh().volume() - 8.0).abs() < 1e-5);
}

#[test]
fn solids_that_touch_stay_closed_and_apart() {
    for (at, expected) in
        [([1.0, 1.0, 1.0], [0, 0, 0, 1]), ([1.0, 1.0, 0.0], [0, 0, 1, 2]), ([1.0, 0.0, 0.0], [0, 0, 4, 4])]
    {
        let both = cube_at([0.0; 3]).joined(cube_at(at));
        let topology = linked(&both).topology();
        assert_eq!((repairs(&both), topology.holes, topology.parts), (expected, 0, 2), "{at:?}");
    }
}

#[test]
fn repeated_faces_are_dropped_whichever_way_they_run() {
    for clean in
        [Mesh::cube(1.0), Mesh::torus(0.3, 1.0, 5, 7).triangulated(), grid(3, |_| 0.0), grid(1, |_| 0.0)]
    {
        for (step, backwards, copies) in
            [(1, true, 1), (1, false, 1), (1, true, 3), (2, true, 1), (5, false, 2)]
        {
            let mut mesh = clean.clone();
            for mut face in clean.faces.iter().step_by(step).cloned() {
                face.rotate_left(1);
                if backwards {
                    face.reverse();
                }
                mesh.faces.extend(vec![face; copies]);
            }
            let repeated_faces = mesh.faces.len() - clean.faces.len();
            assert_eq!(linked(&mesh).repairs(), Repairs { repeated_faces, ..Repairs::default() });
            assert_eq!(linked(&mesh).to_mesh(), linked(&clean).to_mesh());
        }
    }
}

#[test]
fn a_wall_between_solids_keeps_both_sides_and_a_flag_on_one_does_not() {
    let cells = (0..27).map(|cell| cube_at([cell % 3, cell / 3 % 3, cell / 9].map(|at| at as f32)));
    let block = linked(&cells.fold(Mesh::default(), Mesh::joined));
    assert_eq!((block.repairs().repeated_faces, block.topology().holes, block.topology().parts), (0, 0, 27));

    let corners = [Vec3::splat(0.5), Vec3::new(0.5, 0.5, -0.5), Vec3::ONE];
    let flagged = Mesh::cube(1.0).joined(mesh_of(&corners, &[&[0, 1, 2], &[2, 1, 0]]));
    assert_eq!(linked(&flagged).repairs().repeated_faces, 1);
}

#[test]
fn a_fin_and_a_moebius_strip_are_cut() {
    let points = [Vec3::ZERO, Vec3::Z, Vec3::X, Vec3::Y, -Vec3::X];
    assert_eq!(repairs(&mesh_of(&points, &[&[0, 1, 2], &[1, 0, 3], &[0, 1, 4]])), [0, 0, 1, 2]);

    let strip = Mesh::surface(12, 1, |at| {
        let (round, twist) =
            (std::f32::consts::TAU * at.x, Vec2::from_angle(std::f32::consts::PI * at.x) * (at.y - 0.5));
        ((Vec2::from_angle(round) * (2.0 + twist.x)).extend(twist.y), Vec3::Z)
    });
    assert_eq!((repairs(&strip)[2], linked(&strip).topology().euler_characteristic()), (1, 1));
}

#[test]
fn what_cannot_be_mended_is_refused_with_the_reason() {
    let refusal = |last: Vec3, face: &[usize]| {
        HalfEdgeMesh::new(&mesh_of(&[Vec3::ZERO, Vec3::X, last], &[face])).unwrap_err().to_string()
    };
    assert_eq!(refusal(Vec3::Y, &[0, 1, 3]), "face 0 uses vertex 3, which the mesh does not have");
    assert_eq!(refusal(Vec3::X, &[0, 1, 2]), "the mesh has no face with three distinct corners");
    for bad in [f32::NAN, f32::INFINITY, -2e9] {
        assert!(refusal(Vec3::splat(bad), &[0, 1, 2]).starts_with("vertex 2 is at"));
    }
}

#[test]
fn normals_are_smooth_but_for_creases() {
    // Seams in the texture would part vertices too.
    let mut can = Mesh::cylinder(1.0, 2.0, 16, 1);
    can.vertices.iter_mut().for_each(|vertex| vertex.uv = glam::Vec2::ZERO);
    let can = linked(&can);
    assert_eq!(can.to_mesh().vertices.len(), 2 * 17);
    let creased = can.with_creases(45.0);
    assert_eq!(creased.sharp_edges().len(), 2 * 16);
    let mesh = creased.to_mesh();
    assert_eq!(mesh.vertices.len(), 2 * 17 + 2 * 16);
    for face in &mesh.faces {
        for Vertex { position, normal, .. } in face.iter().map(|&index| mesh.vertices[index]) {
            let expected = if face.len() == 4 { position.with_z(0.0) } else { Vec3::Z * (position.z - 1.0) };
            assert!(normal.abs_diff_eq(expected, 1e-5), "{normal} at {position}");
        }
    }
}
