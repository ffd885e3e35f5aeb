//! Files for a test to read.

use std::{fs, path::PathBuf};

use glclassic::{cg::Mesh, scene::obj::Obj};
use image::{Rgb, RgbImage};

pub const SQUARE: &str = "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n";

pub struct Folder(pub tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::write(&path, contents).unwrap();
        path
    }

    /// Writes a picture whose quarters are red and green above, and blue and white below.
    pub fn picture(&self, name: &str, [width, height]: [u32; 2]) {
        let colors = [[[255, 0, 0], [0, 255, 0]], [[0, 0, 255], [255; 3]]];
        let quarter = |x, y| Rgb::<u8>(colors[(2 * y / height) as usize][(2 * x / width) as usize]);
        RgbImage::from_fn(width, height, quarter).save(self.path(name)).unwrap();
    }

    /// Writes a square from −1 to 1 in a material with these statements.
    pub fn square(&self, material: &str) -> PathBuf {
        self.write("m.mtl", format!("newmtl m\n{material}\n"));
        self.write("m.obj", format!("mtllib m.mtl\n{SQUARE}usemtl m\nf 1/1 2/2 3/3 4/4\n"))
    }
}

#[track_caller]
pub fn parse(text: &str) -> Obj {
    Obj::from_memory("m.obj", &[("m.obj", text.as_bytes())]).unwrap()
}

pub fn area(mesh: &Mesh) -> f32 {
    let triangles = mesh.clone().triangulated();
    triangles.faces.iter().map(|face| triangles.area_vector(face).length()).sum()
}

pub fn volume(mesh: &Mesh) -> f32 {
    mesh.faces.iter().map(|face| mesh.face_center(face).dot(mesh.area_vector(face)) / 3.0).sum()
}
