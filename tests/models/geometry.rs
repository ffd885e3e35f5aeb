//! Indices, faces, colours and normals.

use glclassic::{cg::MeshTables, prelude::*, scene::assets};

use crate::folder::{SQUARE, area, parse, volume};

#[test]
fn a_cube_has_8_positions_12_triangles_and_volume_1() {
    let cube = assets::cube();
    assert_eq!((cube.positions, cube.triangle_count(), volume(&cube.mesh())), (8, 12, 1.0));
    let tables = MeshTables::new(&cube.mesh());
    assert_eq!((tables.positions.len(), tables.edge_count(), tables.faces.len()), (8, 12, 6));
    for (position, neighbours) in tables.positions.iter().zip(&tables.neighbors) {
        assert_eq!(
            Vec::from_iter(neighbours.iter().map(|&it| tables.positions[it].distance(*position))),
            [1.0; 3]
        );
    }
}

#[test]
fn the_assets_have_no_warnings_and_the_knot_is_one_closed_tube() {
    assert!([assets::cube(), assets::knot(), assets::lighthouse()].iter().all(|obj| obj.warnings.is_empty()));
    let knot = assets::knot().mesh();
    let tables = MeshTables::new(&knot);
    assert_eq!(tables.positions.len() + tables.faces.len(), tables.edge_count());
    assert!(volume(&knot) > 0.0);
}

#[test]
fn negative_indices_count_back_from_the_vertices_so_far() {
    let (first, second) = ("v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\n", "v 0 0 2\nv 1 0 2\nvt 1 1\n");
    let absolute = parse(&format!("{first}{second}f 1/1 2/1 3/1\nf 4/2 5/2 3/1\n"));
    assert_eq!(parse(&format!("{first}f -3/-1 -2/-1 -1/-1\n{second}f -2/-1 -1/2 -3/-2\n")), absolute);
    assert_eq!(parse(&format!("{first}{second}f 1/1/ 2/1/\t3/1/\nf 04/2 +5/2 3/01\n")), absolute);
    assert_eq!(parse(&format!("f 1/1 2/1 3/1\nf 4/2 5/2 3/1\n{first}{second}")), absolute);
}

#[test]
fn a_face_that_goes_on_over_lines_is_one_face() {
    assert_eq!(parse(&format!("{SQUARE}f 1 2 \\\n3\\\r\n  4")).mesh().faces, [[0, 1, 2, 3]]);
}

#[test]
fn a_concave_face_keeps_its_outline_from_any_corner_and_in_any_plane() {
    let dart = [[0, 0], [4, 2], [0, 4], [2, 2]].as_slice();
    let comb =
        [[0, 0], [5, 0], [5, 3], [4, 3], [4, 1], [3, 1], [3, 3], [2, 3], [2, 1], [1, 1], [1, 3], [0, 3]];
    for (outline, expected) in [(dart, 4.0), (&comb, 11.0)] {
        for (across, up) in [(Vec3::X, Vec3::Y), (Vec3::Y, Vec3::X), (vec3(0.6, 0.0, 0.8), Vec3::NEG_Y)] {
            let corner = |&[x, y]: &[u8; 2]| f32::from(x) * across + f32::from(y) * up;
            let vertices: String =
                outline.iter().map(corner).map(|it| format!("v {} {} {}\n", it.x, it.y, it.z)).collect();
            for start in 0..outline.len() {
                let face: String =
                    (0..outline.len()).map(|at| format!(" {}", (start + at) % outline.len() + 1)).collect();
                let mesh = parse(&format!("{vertices}f{face}")).mesh();
                assert!((area(&mesh) - expected).abs() < 1e-4, "{face}: {}", area(&mesh));
                assert!(mesh.faces.iter().all(|face| mesh.area_vector(face).dot(across.cross(up)) >= -1e-6));
            }
        }
    }
}

#[test]
fn vertices_may_have_colours_or_weights() {
    let colors = |text: &str| parse(&format!("{text}f 1 2 3")).parts.remove(0).colors;
    assert_eq!(colors("v 0 0 0 1 0 0\nv 1 0 0 0 1 0\nv 0 1 0 0 0 1\n"), Vec3::AXES);
    assert_eq!(colors("v 0 0 0 255 0 0 255\nv 1 0 0 0 255 0 255\nv 0 1 0 0 0 255 255\n"), Vec3::AXES);
    assert_eq!(colors("v 0 0 0\nv 1 0 0 0 1 0\nv 0 1 0\n"), [Vec3::splat(0.8), Vec3::Y, Vec3::splat(0.8)]);
    assert_eq!(parse("v 0 0 0 1\nv 2 0 0 2\nv 0 1 0\nf 1 2 3"), parse("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3"));
}

#[test]
fn colours_may_begin_or_end_with_any_object() {
    let plain = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf -3 -2 -1\n";
    let colored = "v 0 0 1 1 0 0\nv 1 0 1 0 1 0\nv 0 1 1 0 0 1\nf -3 -2 -1\n";
    let colors = |objects: [&str; 3]| parse(&objects.concat()).parts.remove(0).colors;
    let grey = [Vec3::splat(0.8); 3];
    assert_eq!(colors([plain, colored, plain]), [grey, Vec3::AXES, grey].concat());
    assert_eq!(colors([colored, plain, colored]), [Vec3::AXES, grey, Vec3::AXES].concat());
}

#[test]
fn faces_are_gathered_by_material_however_often_it_changes() {
    let faces = "g a\nusemtl a\nf 1 2 3\ng b\nusemtl b\nf 1 3 4\n".repeat(20_000);
    let parts = parse(&format!("{SQUARE}{faces}")).parts;
    let sizes = Vec::from_iter(parts.iter().map(|part| (part.mesh.vertices.len(), part.mesh.faces.len())));
    assert_eq!(sizes, [(3, 20_000); 2]);
}

#[test]
fn missing_normals_follow_the_smoothing_groups_or_else_the_angle() {
    // The normals at the origin of two faces that meet there: one towards +z, and one that falls away.
    let normals = |fall: f32, first: &str, second: &str| {
        let vertices = format!("v 0 0 0\nv 0 1 0\nv -1 0 0\nv 1 0 {}\n", -fall.to_radians().tan());
        let mesh = parse(&format!("{vertices}{first}\nf 1 2 3\n{second}\nf 1 4 2")).mesh();
        let at_origin = mesh.faces.iter().map(|face| mesh.vertices[face[0]].normal);
        Vec::from_iter(at_origin.map(|normal| normal.angle_between(Vec3::Z).to_degrees().round()))
    };
    assert_eq!(normals(60.0, "s 1", ""), [30.0, 30.0]);
    assert_eq!(normals(60.0, "s 1", "usemtl other"), [30.0, 30.0]);
    assert_eq!(normals(60.0, "s 1", "s 2"), [0.0, 60.0]);
    assert_eq!(normals(20.0, "s off", ""), [0.0, 20.0]);
    assert_eq!(normals(20.0, "", ""), [10.0, 10.0]);
    assert_eq!(normals(60.0, "", ""), [0.0, 60.0]);
}

#[test]
fn normals_and_texture_coordinates_may_be_on_some_faces_only() {
    let mesh =
        parse(&format!("{SQUARE}vn 0 3 4\nf 1 2 3\nf 1/2 3/3 4/4\nf 1//1 2//1 4//1\nf 2/3/1 3/3/1 4/3/1"))
            .mesh();
    let firsts =
        Vec::from_iter(mesh.faces.iter().map(|face| mesh.vertices[face[0]]).map(|it| (it.normal, it.uv)));
    let given = vec3(0.0, 0.6, 0.8);
    assert_eq!(firsts, [(Vec3::Z, Vec2::ZERO), (Vec3::Z, Vec2::X), (given, Vec2::ZERO), (given, Vec2::ONE)]);
}

#[test]
fn lines_points_and_bare_vertices_are_kept() {
    assert_eq!(
        parse(&format!("{SQUARE}l 1 2 3 4\nl 1 3\np 2 4\nf 1 2 3")).to_string(),
        "4 positions, 1 triangle, 4 lines, 2 points"
    );
    assert_eq!(parse(SQUARE).to_string(), "4 positions, 4 points");
}

#[test]
fn a_model_of_any_size_and_place_fits_the_unit_ball() {
    for (scale, shift) in [(1e-15, 0.0), (1.0, 1000.0), (1e25, -1e26)] {
        let obj = parse(&format!("v {shift} 0 0\nv {} 0 0\nv {shift} {scale} 0\nf 1 2 3", shift + scale));
        for vertex in obj.mesh().vertices {
            assert!((obj.fit().transform_point3(vertex.position).length() - 1.0).abs() < 1e-3, "{scale}");
            assert_eq!(vertex.normal, Vec3::Z, "{scale}");
        }
    }
}

#[test]
fn polygons_have_concave_faces_whole() {
    let obj = parse("v 0 0 0\nv 4 2 0\nv 0 4 0\nv 2 2 0\nv 0 0 1\nf 1 2 5\nf 1 2 3 4\nf 2 3 5\nf 4 3 2 1");
    let polygons = obj.polygons();
    let heights =
        |face: &Vec<usize>| Vec::from_iter(face.iter().map(|&at| polygons.vertices[at].position.y as u8));
    let expected: [&[u8]; 4] = [&[0, 2, 0], &[0, 2, 4, 2], &[2, 4, 0], &[2, 4, 2, 0]];
    assert_eq!(Vec::from_iter(polygons.faces.iter().map(heights)), expected);
    assert_eq!(obj.mesh().faces.len(), 6);
}

#[test]
fn what_is_left_out_does_not_stop_a_model_in_map_coordinates_from_moving() {
    let map = "v 500000 5400000 0\nv 500002 5400000 0\nv 500002 5400002 0\nf 1 2 3\nv 0 0 0\nv nan 0 0\n";
    for left_out in ["f 1 4 5", "l 4 5 1 2"] {
        assert_eq!(
            parse(&format!("{map}{left_out}")).origin,
            vec3(500_001.0, 5_400_001.0, 0.0),
            "{left_out}"
        );
    }
    assert_eq!(parse(&format!("{map}l 5 4 1")).origin, Vec3::ZERO);
}

#[test]
fn a_model_in_map_coordinates_is_moved_to_the_origin_with_all_its_detail() {
    let rest = "usemtl None\nf 1 2 3";
    let map = parse(&format!(
        "v 500000.1 5400000.1 100\nv 500000,3 5400000,1 100\nv 1000000.6 10800000.44 200 2\n{rest}"
    ));
    assert_eq!(map.origin, vec3(500_000.0, 5_400_000.0, 100.0));
    assert!(map.warnings.len() == 1 && map.warnings[0].contains("map coordinates"), "{:?}", map.warnings);
    assert_eq!(map.parts, parse(&format!("v 0.1 0.1 0\nv 0.3 0.1 0\nv 0.3 0.22 0\n{rest}")).parts);

    for (text, is_coarse) in
        [("v 900 0 0\nv 900.001 0 0", true), ("v 900 0 0\nv 901 0 0", false), ("v 0 0 0\nv 9e6 0 0", false)]
    {
        let obj = parse(text);
        assert_eq!(
            (obj.origin, obj.warnings.concat().contains("32-bit floats")),
            (Vec3::ZERO, is_coarse),
            "{text}"
        );
    }
}
