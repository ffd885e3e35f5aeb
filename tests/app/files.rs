//! A user's model gets into a scene: by the command line, by a drop, or by typing its path.

use std::fs;

use egui_kittest::kittest::Queryable;
use glclassic::app::{egui, prelude::*};
use tempfile::TempDir;

use crate::{
    command_line::{assert_refused, glclassic},
    harness::{Clicker, Script, catalog},
};

/// A red square far from the origin, a green one, and a broken file.
fn models() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let square = "v 700 0 0\nv 900 0 0\nv 900 200 0\nv 700 200 0\nf 1 2 3 4\n";
    let files = [
        ("red.obj", format!("mtllib m.mtl\nusemtl red\n{square}")),
        ("绿.OBJ", format!("mtllib m.mtl\nmtllib lost.mtl\nusemtl green\n{square}")),
        ("bad.obj", format!("{square}f 1 2 9")),
        ("m.mtl", "newmtl red\nKd 0 0 0\nKe 1 0 0\nnewmtl green\nKd 0 0 0\nKe 0 1 0".into()),
    ];
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

#[test]
fn view_frames_a_model_without_a_display() {
    let folder = models();
    let view = |options: &str| {
        let output = glclassic(folder.path(), &format!("view --out 图.png --size 300x200 {options}"))
            .output()
            .unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stdout), "4 positions, 2 triangles, 1 material\n");
        (
            image::open(folder.path().join("图.png")).unwrap().into_rgb8(),
            String::from_utf8(output.stderr).unwrap(),
        )
    };
    let (picture, warnings) = view("red.obj --set yaw=0 --set pitch=0");
    let column = (0..200).filter(|&y| picture[(170, y)].0 == [255, 0, 0]).count();
    assert!(
        picture.dimensions() == (300, 200) && (100..130).contains(&column) && warnings.is_empty(),
        "{column}"
    );
    let plain = view("red.obj --api gles").0;
    for knob in ["wireframe=on", "normals=on", "materials=off", "up=z", "zoom=2"] {
        assert!(view(&format!("red.obj --api gles --set {knob}")).0 != plain, "{knob}");
    }
    assert!(view("绿.OBJ").1.contains("绿.OBJ:2: the material library `lost.mtl` is missing"));
}

#[test]
fn a_bad_file_gets_one_message_and_no_picture() {
    let folder = models();
    let mistakes = [
        ("view bad.obj --out out.png", "bad.obj:6: the index 9 is out of range"),
        ("view absent.obj", "absent.obj: "),
        ("view red.obj", "no display was found"),
        ("view red.obj --size 10x10", "--out"),
        ("view red.obj --out red.obj", "ends in .png"),
        ("render 08/obj --out . --set file=bad.obj", "bad.obj:6: the index 9 is out of range"),
        ("render 08/obj --out . --set file=absent.obj", "the path of a .obj file that exists"),
    ];
    for (arguments, words) in mistakes {
        assert_refused(&mut glclassic(folder.path(), arguments), words);
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 4);
    assert!(fs::read_to_string(folder.path().join("red.obj")).unwrap().starts_with("mtllib"));
}

#[test]
fn a_dropped_or_typed_file_replaces_the_model_and_a_bad_one_does_not() {
    let (folder, mut gallery) = (models(), Clicker::open(&catalog(), "08/obj", [1200.0, 700.0], 1.0));
    let drop_files = |gallery: &mut Clicker, names: &[&str]| {
        for name in names {
            gallery.hold_file(&folder.path().join(name));
        }
        gallery.0.run();
        gallery.pixel(0.3, 0.45)
    };
    let own = gallery.pixel(0.3, 0.45);
    assert_eq!(drop_files(&mut gallery, &["m.mtl", "绿.OBJ"]), [0, 255, 0]);
    assert!(gallery.shows("`lost.mtl` is missing"));
    assert_eq!(drop_files(&mut gallery, &["bad.obj"]), [0, 255, 0]);
    assert!(gallery.shows("bad.obj:6: the index 9"));
    gallery.click("Dismiss");
    assert!(!gallery.shows("bad.obj:6"));
    drop_files(&mut gallery, &["m.mtl"]);
    assert!(gallery.shows("only files that end in .obj"));

    // The same file is read anew.
    fs::copy(folder.path().join("red.obj"), folder.path().join("绿.OBJ")).unwrap();
    assert_eq!(drop_files(&mut gallery, &["绿.OBJ"]), [255, 0, 0]);
    gallery.click("×");
    assert_eq!(gallery.pixel(0.3, 0.45), own);

    gallery.0.get_by_role_and_label(egui::Role::TextInput, "file").click();
    gallery.0.run();
    gallery.0.event(egui::Event::Text(format!("\"{}\"", folder.path().join("red.obj").display())));
    gallery.0.run();
    gallery.0.key_press(egui::Key::Enter);
    gallery.0.run();
    assert_eq!(gallery.pixel(0.3, 0.45), [255, 0, 0]);
}

#[test]
fn every_scene_with_a_model_takes_a_users_and_goes_back_to_its_own() {
    let mut takers = 0;
    let folder = tempfile::tempdir().unwrap();
    let [solid, dots] = ["solid.obj", "dots.obj"].map(|name| folder.path().join(name));
    glclassic::scene::obj::save(&Mesh::cone(30.0, 70.0, 9, 2), &solid).unwrap();
    fs::write(&dots, "v 1 2 3").unwrap();
    for entry in catalog().entries() {
        let mut script = Script::scene(&entry.name);
        if !script.runner.knobs().iter().any(|knob| knob.name == "file" && knob.accepts.contains(".obj")) {
            continue;
        }
        let own = script.image();
        for path in [&solid, &dots] {
            script.runner.drop_files(&[path]);
            script.wait(0);
            assert!(script.image() != own, "{}", entry.name);
        }
        script.set("file", "");
        assert!(script.image() == own, "{}", entry.name);
        takers += 1;
    }
    assert!(takers >= 2);
}
