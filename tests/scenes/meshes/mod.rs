//! The scenes that process meshes, and their algorithms against closed forms.

mod csg;
mod remesh;
mod sdf;
mod subdivision;

use fastrand::Rng;
use glclassic::{
    cg::{Bounds, Mesh, Progress, Vertex, geometry::*},
    glam::{Mat4, Quat, Vec2, Vec3},
    scene::palette,
    testing::{Api, RgbaImage},
};

use crate::session::{SIZE, Session, assert_matches_driver};

fn linked(mesh: &Mesh) -> HalfEdgeMesh {
    HalfEdgeMesh::new(mesh).unwrap()
}

/// How many pixels show something, between two shares of the width and away from the text above and below.
fn covered(image: &RgbaImage, [left, right]: [f32; 2]) -> f32 {
    let pixels = image.enumerate_pixels().filter(|&(x, y, pixel)| {
        let color = Vec3::from([0, 1, 2].map(|channel| f32::from(pixel[channel])));
        (left..right).contains(&(x as f32 / SIZE[0] as f32))
            && (70..SIZE[1] - 70).contains(&y)
            && !color.abs_diff_eq(255.0 * palette::BACKGROUND, 1.0)
    });
    pixels.count() as f32
}

#[test]
fn the_other_views_are_drawn_as_the_driver_draws_them() {
    assert_matches_driver("08/subdivision", &["topic=curve", "topic=level_of_detail", "cage=open_box"]);
    assert_matches_driver("08/csg", &["edges=on root=union"]);
}

#[test]
fn a_users_model_with_seams_and_a_flipped_face_is_drawn_as_the_clean_one() {
    let folder = tempfile::tempdir().unwrap();
    let corners = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n";
    let files = ["f 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4", "v 0 0 1\nf 1 3 2\nf 1 2 5\nf 2 3 4\nf 4 1 3"];
    for scene in ["08/subdivision", "13/simplify", "13/remesh"] {
        let mut session = Session::new(scene, Api::Core, "");
        let own = session.show("");
        let [clean, rough] = files.map(|faces| {
            let path = folder.path().join("model.obj");
            std::fs::write(&path, [corners, faces].concat()).unwrap();
            let image = session.show(&format!("file={}", path.display()));
            assert!(image != own, "{scene}");
            covered(&image, [0.5, 1.0])
        });
        assert!((rough / clean - 1.0).abs() < 0.02, "{scene}: {clean} {rough}");
    }
}
