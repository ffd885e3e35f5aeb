//! 13/remesh and 13/simplify. The error beside meshopt's is tested in `benches/simplify`.

use super::*;

#[test]
fn a_stretched_sphere_gets_even_triangles_and_hardly_moves() {
    let good_share = |mesh: &HalfEdgeMesh| {
        let angles = mesh.angles();
        angles.iter().filter(|angle| (40.0..80.0).contains(*angle)).count() as f32 / angles.len() as f32
    };
    for stretch in [Vec3::new(1.0, 1.0, 3.0), Vec3::new(3.0, 1.0, 1.0)] {
        let before = Mesh::sphere(1.0, 48, 24).transformed(Mat4::from_scale(stretch)).triangulated();
        let after = linked(&before).remeshed(0.2, 10, &Progress::default()).unwrap();
        assert!(good_share(&linked(&before)) < 0.5 && good_share(&after) > 0.9, "{}", good_share(&after));
        assert!(Deviation::between(&before, &after.to_mesh()).unwrap().max < 0.01 * 6.0);
        assert_eq!(after.topology().euler_characteristic(), 2);
    }
}

#[test]
fn a_simplified_mesh_stays_manifold_down_to_the_last_collapse() {
    for mesh in [Mesh::sphere(1.0, 48, 24), Mesh::torus(0.3, 1.0, 24, 48), Mesh::teapot(6)] {
        let fine = linked(&mesh);
        for triangles in [1000, 200, 0] {
            // Linking it anew finds any edge or vertex where the surface is pinched.
            let coarse = linked(&fine.simplified(triangles, &Progress::default()).to_mesh());
            let [was, is] = [&fine, &coarse].map(HalfEdgeMesh::topology);
            assert_eq!(
                (is.euler_characteristic(), is.holes, is.parts),
                (was.euler_characteristic(), was.holes, was.parts)
            );
            assert_eq!((coarse.repairs().cut_edges, coarse.repairs().flipped_faces), (0, 0));
            assert!(is.faces <= triangles.max(100) && is.faces + 1 >= triangles, "{is:?}");
        }
    }
}

#[test]
fn a_tenth_of_the_triangles_keep_the_outline() {
    let mut session = Session::new("13/simplify", Api::Core, "");
    let mut change = |settings| {
        let image = session.show(settings);
        (covered(&image, [0.5, 1.0]) / covered(&image, [0.0, 0.5]) - 1.0).abs()
    };
    assert!(change("percent_kept=10") < 0.01 && change("percent_kept=0.1") > 0.05);
}
