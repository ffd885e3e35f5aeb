//! 08/subdivision.

use super::*;

fn subdivided(mesh: &Mesh, scheme: Scheme, levels: u32) -> HalfEdgeMesh {
    linked(mesh).subdivided(scheme, levels, &Progress::default()).unwrap()
}

#[track_caller]
fn assert_has_vertex(mesh: &HalfEdgeMesh, expected: Vec3) {
    assert!(
        mesh.to_mesh().vertices.iter().any(|vertex| vertex.position.abs_diff_eq(expected, 1e-5)),
        "none at {expected}"
    );
}

#[test]
fn each_step_gives_the_known_counts() {
    let counts =
        |mesh: HalfEdgeMesh| [mesh.topology().vertices, mesh.topology().edges, mesh.topology().faces];
    assert_eq!(counts(subdivided(&Mesh::icosahedron(), Scheme::Loop, 2)), [162, 480, 320]);
    assert_eq!(counts(subdivided(&Mesh::cube(1.0), Scheme::CatmullClark, 2)), [98, 192, 96]);
    assert_eq!(counts(subdivided(&Mesh::dodecahedron(), Scheme::CatmullClark, 1)), [62, 120, 60]);
}

#[test]
fn loops_weights_show_on_a_tent() {
    for (n, beta) in [(3, 3.0 / 16.0), (4, 3.0 / 32.0), (6, 1.0 / 16.0), (7, 3.0 / 56.0)] {
        let mut tent = Mesh::cone(1.0, 1.0, n, 1);
        tent.faces.drain(..n);
        let finer = subdivided(&tent, Scheme::Loop, 1);
        let (spread, x) = ((std::f32::consts::TAU / n as f32).cos(), Vec3::X);
        assert_has_vertex(&finer, (1.0 - n as f32 * beta) * Vec3::Z);
        // An inner edge takes 3/8 of each end and 1/8 of each wing, and the rim 3/4 of itself and 1/8 each way.
        assert_has_vertex(&finer, 3.0 / 8.0 * (x + Vec3::Z) + 2.0 / 8.0 * spread * x);
        assert_has_vertex(&finer, (3.0 / 4.0 + 2.0 / 8.0 * spread) * x);
    }
}

#[test]
fn catmull_and_clark_move_a_cube_to_its_known_points() {
    let finer = subdivided(&Mesh::cube(2.0), Scheme::CatmullClark, 1);
    for expected in [Vec3::splat(5.0 / 9.0), Vec3::new(0.75, 0.75, 0.0), Vec3::X] {
        assert_has_vertex(&finer, expected);
    }
    let creased = linked(&Mesh::cube(2.0)).with_creases(45.0);
    for scheme in [Scheme::Loop, Scheme::CatmullClark] {
        let volume = creased.subdivided(scheme, 3, &Progress::default()).unwrap().to_mesh().volume();
        assert!((volume - 8.0).abs() < 1e-4, "{volume}");
    }
}

#[test]
fn a_regular_grid_converges_to_the_bicubic_b_spline() {
    let height = |at: Vec2| (7.0 * at.x + 3.0 * at.y * at.y).sin();
    let basis = |t: f32| ((2.0 - t.abs()).max(0.0).powi(3) - 4.0 * (1.0 - t.abs()).max(0.0).powi(3)) / 6.0;
    let spline = |at: Vec2| -> f32 {
        let nodes = (0..64).map(|node| Vec2::new((node % 8) as f32, (node / 8) as f32));
        nodes.map(|node| height(node) * basis(at.x - node.x) * basis(at.y - node.y)).sum()
    };
    let grid = Mesh::surface(7, 7, |at| ((7.0 * at).round().extend(height((7.0 * at).round())), Vec3::Z));
    let error = |levels| {
        let points = subdivided(&grid, Scheme::CatmullClark, levels).valences().into_iter();
        let inner = points.map(|(at, _)| at).filter(|at| (at.truncate() - 3.5).abs().max_element() <= 1.5);
        inner.map(|at| (at.z - spline(at.truncate())).abs()).fold(0.0, f32::max)
    };
    let errors = [2, 3, 4].map(error);
    assert!(
        errors[2] < 5e-3 && errors.windows(2).all(|pair| (pair[0] / pair[1] - 4.0).abs() < 0.1),
        "{errors:?}"
    );
}

#[test]
fn within_a_chart_texture_coordinates_follow_the_positions() {
    // The grid is uneven, so coordinates that were only halved would slide.
    let mut grid = Mesh::surface(8, 8, |at| ((at * at + at).extend((5.0 * at.x).sin()), Vec3::Z));
    grid.vertices.iter_mut().for_each(|vertex| vertex.uv = vertex.position.truncate());
    for scheme in [Scheme::Loop, Scheme::CatmullClark] {
        let (surface, finer) = (subdivided(&grid, scheme, 2), subdivided(&grid, scheme, 2).to_mesh());
        assert_eq!(finer.vertices.len(), surface.topology().vertices);
        let inner =
            finer.vertices.iter().filter(|it| (it.position.truncate() - 0.85).abs().max_element() < 0.5);
        assert!(inner.clone().count() > 200);
        assert!(inner.into_iter().all(|it| it.uv.abs_diff_eq(it.position.truncate(), 1e-5)), "{scheme:?}");
    }
}

#[test]
fn each_chart_stays_whole_and_on_its_own_side_of_a_seam() {
    // Each face has its own square of the texture, and one face runs backwards.
    let mut cube = Mesh::cube(2.0);
    cube.vertices.iter_mut().enumerate().for_each(|(index, vertex)| vertex.uv.x += 2.0 * (index / 4) as f32);
    cube.faces[3].reverse();
    for scheme in [Scheme::Loop, Scheme::CatmullClark] {
        let surface = subdivided(&cube, scheme, 2);
        let (finer, mut areas) = (surface.to_mesh(), [0.0; 6]);
        assert_eq!((surface.topology().holes, finer.vertices.len()), (0, 6 * 25));
        for face in &finer.faces {
            let uvs = Vec::from_iter(face.iter().map(|&index| finer.vertices[index].uv));
            let chart = (uvs[0].x / 2.0 + 0.25) as usize;
            assert!(
                uvs.iter()
                    .all(|uv| (*uv - Vec2::new(2.0 * chart as f32 + 0.5, 0.5)).abs().max_element() < 0.5001)
            );
            assert!(finer.face_center(face).normalize().dot(cube.vertices[4 * chart].normal) > 0.5);
            areas[chart] +=
                (2..uvs.len()).map(|at| (uvs[at - 1] - uvs[0]).perp_dot(uvs[at] - uvs[0]) / 2.0).sum::<f32>();
        }
        assert!(areas.iter().all(|area| (area - 1.0).abs() < 1e-4), "{scheme:?}: {areas:?}");
        // A seam does not show in the light.
        let at_corner =
            Vec::from_iter(finer.vertices.iter().filter(|it| it.position == finer.vertices[0].position));
        assert!(at_corner.len() == 3 && at_corner.iter().all(|it| it.normal == at_corner[0].normal));
    }
}

#[test]
fn the_scene_shows_a_texture_on_both_surfaces() {
    let mut session = Session::new("08/subdivision", Api::Core, "cage=cube edges=off");
    let (plain, textured) = (session.gl.image(), session.show("texture=on"));
    for half in [0..SIZE[0] / 2, SIZE[0] / 2..SIZE[0]] {
        let pixels = || half.clone().flat_map(|x| (0..SIZE[1]).map(move |y| (x, y)));
        let darkened = pixels().filter(|&at| textured[at][1] < plain[at][1] / 4 * 3).count();
        let surface = pixels().filter(|&at| plain[at] != plain[(0, 0)]).count();
        assert!((0.25..0.6).contains(&(darkened as f32 / surface as f32)), "{darkened} of {surface}");
    }
}

#[test]
fn chaikins_curve_nears_the_quadratic_b_spline() {
    // The spline of these points is the parabola y = x² between the middles of the first and last sides.
    let points = [-2.0_f32, -1.0, 0.0, 1.0, 2.0].map(|x| Vec3::new(x, x * x - 0.25, 0.0));
    let curve = chaikin(&points, false, 6).unwrap();
    assert_eq!((curve.len(), curve[0], curve[curve.len() - 1]), (5 * 64, points[0], points[4]));
    assert!(curve.iter().filter(|at| at.x.abs() < 1.5).all(|at| (at.y - at.x * at.x).abs() < 1e-4));

    let closed = chaikin(&[Vec3::ZERO, 4.0 * Vec3::X, 4.0 * Vec3::Y], true, 1).unwrap();
    let expected = [[1.0, 0.0], [3.0, 0.0], [3.0, 1.0], [1.0, 3.0], [0.0, 3.0], [0.0, 1.0]];
    assert_eq!(closed, expected.map(|[x, y]| Vec3::new(x, y, 0.0)));
}

#[test]
fn the_scenes_cube_shrinks_unless_its_edges_are_creases() {
    let mut session = Session::new("08/subdivision", Api::Core, "cage=cube show_cage=off crease_angle=45");
    let [cage, creased, smooth] =
        ["level=0", "level=3", "crease_angle=180"].map(|settings| session.show(settings));
    for half in [[0.0, 0.5], [0.5, 1.0]] {
        assert!((covered(&creased, half) / covered(&cage, half) - 1.0).abs() < 0.01);
        assert!((0.3..0.6).contains(&(covered(&smooth, half) / covered(&cage, half))));
    }
}

/// The scene's picture of a file with this text.
fn picture_of(text: &str) -> RgbaImage {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("cage.obj");
    std::fs::write(&path, text).unwrap();
    Session::new("08/subdivision", Api::Core, &format!("file={}", path.display())).show("")
}

#[test]
fn a_two_sided_cage_is_drawn_as_the_plain_one_with_a_line_about_its_repair() {
    let plain = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n";
    let [plain, two_sided] = [plain, &format!("{plain}f 2 3 1\nf 4 2 1\nf 4 3 2\nf 4 1 3")].map(picture_of);
    let changed = plain.enumerate_pixels().filter(|&(x, y, pixel)| *pixel != two_sided[(x, y)]);
    let rows: Vec<_> = changed.map(|(_, y, _)| y).collect();
    assert!(rows.len() > 100 && rows[rows.len() - 1] - rows[0] < 20, "{rows:?}");
}

#[test]
fn catmull_clark_gets_a_concave_quad_whole_and_loop_gets_it_split() {
    let corners = "v 0 0 0\nv 4 2 0\nv 0 4 0\nv 2 2 0\n";
    let [whole, split] =
        ["f 1 2 3 4", "f 1 2 4\nf 2 3 4"].map(|faces| picture_of(&[corners, faces].concat()));
    let ratio = |half| covered(&whole, half) / covered(&split, half);
    assert!((ratio([0.0, 0.5]) - 1.0).abs() < 0.01);
    // A quad gives no extraordinary vertex, and a triangle one in its middle.
    let orange = (255.0 * palette::ORANGE).round().as_u8vec3().to_array();
    let has_dots = |image: &RgbaImage| {
        let mut surface = (SIZE[0] / 2..SIZE[0]).flat_map(|x| (70..SIZE[1] - 70).map(move |y| (x, y)));
        surface.any(|at| image[at].0[..3] == orange)
    };
    assert_eq!([&whole, &split].map(has_dots), [false, true]);
}
