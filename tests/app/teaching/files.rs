//! Set-ups as files, through `render`. Those in `stored` were written by earlier versions, and must never be edited.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use image::RgbImage;

struct Run {
    succeeded: bool,
    errors: String,
    files: Vec<PathBuf>,
}

impl Run {
    fn pictures(&self) -> Vec<RgbImage> {
        assert!(self.succeeded && self.errors.is_empty(), "{}", self.errors);
        self.files.iter().map(|file| image::open(file).unwrap().into_rgb8()).collect()
    }
}

/// Runs `render` in a folder. Its words are separated by spaces.
fn render(folder: &Path, words: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_glclassic"));
    let output = command.current_dir(folder).arg("render").args(words.split(' ')).output().unwrap();
    let files = String::from_utf8(output.stdout).unwrap().lines().map(|line| folder.join(line)).collect();
    Run { succeeded: output.status.success(), errors: String::from_utf8(output.stderr).unwrap(), files }
}

#[test]
fn the_files_of_version_1_open_whole() {
    let folder = tempfile::tempdir().unwrap();
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/app/teaching/stored"))
        .unwrap()
        .map(Result::unwrap)
    {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    let draw = |words: &str| render(folder.path(), &format!("{words} --size 320x200 --out out")).pictures();
    let lights = "11/lights?light=spot&position=-1,3,2.5&diffuse=%2300ff80&two_sided=off&file=wedge.obj&@camera=35,25,7,0,1,0\
                  &GL_CULL_FACE=on&GL_SHADE_MODEL=GL_FLAT&GL_LIGHT0.GL_SPECULAR=1,0,0,1&GL_FRONT_AND_BACK.GL_SHININESS=8";
    assert!(draw("--setup setup-1.toml") == draw(lights));
    assert!(
        draw("--setup picture-1.png")
            == draw("03/affine --set steps=rotate --set steps.1.angle=30 --theme light")
    );
    let slides = draw("--setup lecture-1.toml");
    assert_eq!(slides.len(), 3);
    assert!(slides[0] == draw("01/lines --set progress=0.5 --set play=off")[0]);
    assert!(slides[1] == draw("04/pipeline --set play=on --time 2.5")[0]);
    assert_eq!(slides[2][(160, 100)].0, [255, 0, 255], "the shader's text");
}

#[test]
fn a_picture_of_render_is_drawn_again_from_itself() {
    let folder = tempfile::tempdir().unwrap();
    for words in [
        "16/springs --time 0.5",
        "15/cornell --set samples=40 --time 1",
        "02/callbacks --set spin_when_idle=on --time 0.3 --theme light --scale 1.5",
    ] {
        let first = render(folder.path(), &format!("{words} --size 160x100 --out a"));
        let source = first.files[0].strip_prefix(folder.path()).unwrap().display();
        let [old, new] = [&first, &render(folder.path(), &format!("--setup {source} --out b"))]
            .map(|it| it.pictures().remove(0));
        // The other half of 02/callbacks counts the calls of this run.
        let left = if words.starts_with("02") { 80 } else { 0 };
        assert!(old.enumerate_pixels().all(|(x, y, pixel)| x < left || new[(x, y)] == *pixel), "{words}");
        assert!(render(folder.path(), &format!("--setup {source} --out a")).errors.contains("would replace"));
    }
}

#[test]
fn a_picture_finds_its_model_after_a_move_and_does_not_tell_where_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let (old, new) = (folder.path().join("secret"), folder.path().join("moved"));
    fs::create_dir(&old).unwrap();
    fs::write(old.join("wedge.obj"), include_str!("stored/wedge.obj")).unwrap();
    let first = render(
        &old,
        &format!("11/lights --set file={} --size 160x100 --out out", old.join("wedge.obj").display()),
    )
    .pictures();
    fs::rename(&old, &new).unwrap();
    assert!(!String::from_utf8_lossy(&fs::read(new.join("out/11_lights.png")).unwrap()).contains("secret"));
    assert!(render(folder.path(), "--setup moved/out/11_lights.png --out again").pictures() == first);
}

#[test]
fn a_picture_outside_the_home_folder_does_not_name_the_user_and_takes_set_for_its_camera() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("alice")).unwrap();
    fs::write(folder.path().join("alice/wedge.obj"), include_str!("stored/wedge.obj")).unwrap();
    let draw = |words: &str, out: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_glclassic"));
        let output = command
            .current_dir(&folder)
            .env("HOME", folder.path().join("alice"))
            .args(words.split(' '))
            .output()
            .unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        image::open(folder.path().join(out)).unwrap()
    };
    let [plain, turned] = [("a.png", 30), ("b.png", 120)].map(|(out, yaw)| {
        draw(&format!("view alice/wedge.obj --size 96x60 --out {out} --set yaw={yaw}"), out)
    });
    assert!(!String::from_utf8_lossy(&fs::read(folder.path().join("a.png")).unwrap()).contains("alice"));
    assert!(draw("render --setup a.png --set yaw=120 --out .", "view.png") == turned && turned != plain);
}

#[test]
fn what_a_scene_does_not_know_is_named_and_the_rest_opens() {
    let folder = tempfile::tempdir().unwrap();
    let draw = |text: &[u8], more: &str| {
        fs::write(folder.path().join("s.toml"), text).unwrap();
        render(folder.path(), &format!("--setup s.toml --size 160x100 --out out{more}"))
    };
    let clean = "version = 1\nscene = '11/lights'\n[knobs]\nlight = 'spot'\n";
    let expected = draw(clean.as_bytes(), "").pictures();
    let notepad = format!("\u{FEFF}# 第一讲\n{clean}").replace('\n', "\r\n");
    assert!(draw(notepad.as_bytes(), "").pictures() == expected);
    assert!(
        draw(&Vec::from_iter(notepad.encode_utf16().flat_map(u16::to_le_bytes)), "").pictures() == expected
    );
    assert!(draw(clean.replace("spot", "point").as_bytes(), " --set light=spot").pictures() == expected);

    let run = draw(
        format!(
            "{clean}glitter = 3\nshininess = 1e9\n[files]\nfile = 'gone.obj'\n[overrides]\nGL_MAGIC = true"
        )
        .as_bytes(),
        "",
    );
    assert!(
        run.succeeded
            && ["glitter", "shininess", "gone.obj", "GL_MAGIC"].iter().all(|it| run.errors.contains(it)),
        "{}",
        run.errors
    );
    assert!(image::open(&run.files[0]).unwrap().into_rgb8() == expected[0]);

    let run = draw(b"version = 1\nscene = '08/shape_grammar'\nknobs.save_as = 'planted.obj'", "");
    assert!(run.errors.contains("save_as") && !folder.path().join("planted.obj").exists());

    for (text, cause) in [
        ("version = 2\nscene = 'hello'", "newer glclassic"),
        ("scene = 'hello'", "version = 1"),
        ("version = 1\nscene = 'hello\n", "line 2"),
        ("version = 1\nscene = 'hello'\ncamrea = 3", "camrea"),
        ("version = 1\n[[slide]]\nscene = 'hello'\n[[slide]]\ntitel = 'a'", "slide 2"),
        ("version = 1\nscene = '99/none'", "99/none"),
        ("version = 1\nscene = 'hello'\ntime = -1", "time"),
        ("version = 1\nscene = 'hello'\n[[camera]]\nyaw = nan\npitch = 0\ndistance = 1", "camera"),
    ] {
        let run = draw(text.as_bytes(), "");
        assert!(!run.succeeded && run.errors.contains(cause), "{text}: {}", run.errors);
    }
    RgbImage::new(2, 2).save(folder.path().join("plain.png")).unwrap();
    assert!(render(folder.path(), "--setup plain.png --out out").errors.contains("carries no set-up"));
}
