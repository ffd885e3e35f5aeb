//! Meshes come back as they were saved, and a failed save loses nothing.

use std::fs;

use glclassic::{
    cg::Mesh,
    scene::obj::{self, Obj},
};

use crate::folder::Folder;

#[test]
fn a_saved_mesh_reads_back() {
    let path = Folder::new();
    let path = path.write("old.obj", "old");
    for (mesh, positions) in [(Mesh::dodecahedron(), 20), (Mesh::torus(0.3, 1.7, 7, 9).triangulated(), 63)] {
        obj::save(&mesh, &path).unwrap();
        let read = Obj::read(&path).unwrap();
        let corners =
            |mesh: &Mesh| Vec::from_iter(mesh.faces.iter().flatten().map(|&index| mesh.vertices[index]));
        assert_eq!((read.positions, read.mesh().faces.len()), (positions, mesh.faces.len()));
        for (ours, back) in corners(&mesh).into_iter().zip(corners(&read.mesh())) {
            assert_eq!((ours.position, ours.uv), (back.position, back.uv));
            assert!(ours.normal.abs_diff_eq(back.normal, 1e-6));
        }
    }
}

#[test]
fn a_failed_save_leaves_the_old_file_whole_and_nothing_else() {
    let folder = Folder::new();
    let path = folder.write("old.obj", "old");
    // Both go wrong only when much has been written.
    let (mut stray, mut infinite) = (Mesh::teapot(8), Mesh::teapot(8));
    stray.faces.push(vec![0, 1, usize::MAX]);
    infinite.vertices.last_mut().unwrap().normal.x = f32::NAN;
    for mesh in [stray, infinite, Mesh::default()] {
        assert!(
            obj::save(&mesh, &path).unwrap_err().to_string().contains("old.obj: cannot save: the mesh has")
        );
    }
    assert!(obj::save(&Mesh::cube(1.0), folder.0.path()).is_err());
    assert!(obj::save(&Mesh::cube(1.0), folder.0.path().join("absent/new.obj")).is_err());
    assert_eq!(
        (fs::read_to_string(path).unwrap(), folder.0.path().read_dir().unwrap().count()),
        ("old".into(), 1)
    );
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_permissions_stay() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = Folder::new();
    let (path, link) = (folder.write("real.obj", "old"), folder.0.path().join("link.obj"));
    fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&path, &link).unwrap();
    obj::save(&Mesh::cube(1.0), &link).unwrap();
    assert_eq!((link.is_symlink(), Obj::read(&path).unwrap().positions), (true, 8));
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}
