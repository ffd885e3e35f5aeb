//! A user's image gets into a scene, as cameras and paint programs save it.

use std::{fs, path::Path};

use glclassic::{
    app::{Runner, prelude::*},
    testing::Offscreen,
};
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage, codecs::jpeg::JpegEncoder, imageops};

use crate::harness::{Script, catalog};

const QUARTERS: [[u8; 3]; 4] = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [255, 255, 0]];

fn quarters(width: u32, height: u32) -> RgbImage {
    RgbImage::from_fn(width, height, |x, y| Rgb(QUARTERS[(2 * x / width + 2 * (2 * y / height)) as usize]))
}

/// Fills the window with the image.
#[derive(Default)]
struct Poster(ImageFile, ModelFile);

impl Program for Poster {
    fn knobs(&mut self, knobs: &mut Knobs) {
        self.0.knob(knobs);
        self.1.knob(knobs);
    }

    fn display(&mut self, gl: &mut Gl, glut: &mut Glut) {
        self.0.bind(gl, glut, || texture::checkerboard(1, [Vec3::ONE; 2]));
        self.1.update(glut);
        assert!(self.0.image().is_none_or(|it| it.width().max(it.height()) <= ImageFile::LONGEST_SIDE));
        gl.enable(Capability::Texture2D);
        gl.enable(Capability::AlphaTest);
        gl.alpha_func(CompareFunc::Greater, 0.5);
        stage::clear(gl);
        gl.primitive(Primitive::Quads, |gl| {
            for corner in [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y] {
                gl.tex_coord(corner);
                gl.vertex(2.0 * corner - 1.0);
            }
        });
        gl.swap_buffers();
    }
}

/// Drops the files. Gives the colours of the window's quarters, rounded so that JPEG's losses do not count.
fn show(script: &mut Script, paths: &[&Path]) -> [[u8; 3]; 4] {
    script.runner.drop_files(paths);
    script.wait(0);
    let places = [(100, 75), (300, 75), (100, 225), (300, 225)];
    places.map(|(x, y)| script.pixel(x, y).map(|channel| channel / 128 * 255))
}

#[test]
fn an_image_is_upright_however_it_was_saved() {
    let (folder, mut script) = (tempfile::tempdir().unwrap(), Script::new(Box::<Poster>::default()));
    let path = |name: &str| folder.path().join(name);
    let plain = DynamicImage::from(quarters(37, 50));
    ["照片.JPG", "a.png", "a.bmp", "a.tga"].iter().for_each(|name| plain.save(path(name)).unwrap());
    plain.save_with_format(path("misnamed.jpg"), ImageFormat::Png).unwrap();
    plain.to_rgba16().save(path("deep.png")).unwrap();
    quarters(2500, 100).save(path("wide.bmp")).unwrap();
    let mut blank = plain.to_rgba8();
    blank.pixels_mut().for_each(|pixel| pixel[3] = 0);
    blank.save(path("no alpha.tga")).unwrap();

    // A camera held on its side stores the picture turned, with orientation 6.
    let mut encoder = JpegEncoder::new(fs::File::create(path("turned.jpeg")).unwrap());
    let exif = b"MM\0\x2a\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    encoder.set_exif_metadata(exif.into()).unwrap();
    imageops::rotate270(&quarters(40, 64)).write_with_encoder(encoder).unwrap();

    for file in folder.path().read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        assert_eq!(show(&mut script, &[&file]), QUARTERS, "{file:?}");
        assert_eq!(script.runner.take_error(), None);
        script.set("image", "");
        assert_eq!(script.pixel(100, 75), [255; 3]);
    }
}

#[test]
fn a_bad_image_is_explained_and_the_old_one_stays() {
    let (folder, mut script) = (tempfile::tempdir().unwrap(), Script::new(Box::<Poster>::default()));
    let [good, bad, model] = ["good.bmp", "bad.bmp", "dot.obj"].map(|name| folder.path().join(name));
    quarters(8, 8).save(&good).unwrap();
    fs::write(&model, "v 1 2 3").unwrap();
    let whole = fs::read(&good).unwrap();
    let mut huge = whole.clone();
    huge[18..26].copy_from_slice(&[20_000_u32.to_le_bytes(); 2].concat());
    show(&mut script, &[&good]);
    for (bytes, words) in [(&whole[..99], "bad.bmp"), (b"", "bad.bmp"), (&huge, "20000 × 20000 pixels")] {
        fs::write(&bad, bytes).unwrap();
        // The model, which is sound, must not take the image's message back.
        assert_eq!(show(&mut script, &[&bad, &model]), QUARTERS);
        let error = script.runner.take_error().unwrap();
        assert!(error.contains(words) && script.knob("image").ends_with("good.bmp"), "{error}");
    }
}

#[test]
fn every_scene_with_an_image_takes_a_users_and_goes_back_to_its_own() {
    let (folder, mut takers) = (tempfile::tempdir().unwrap(), Vec::new());
    let [wide, dot] = ["wide.png", "dot.png"].map(|name| folder.path().join(name));
    quarters(90, 50).save(&wide).unwrap();
    quarters(1, 1).save(&dot).unwrap();
    for entry in catalog().entries() {
        // Not displayed, for some scenes take long over their first picture.
        let knobs = Runner::start(entry.scene.program(), &mut Offscreen::new(1, 1)).knobs();
        if knobs.iter().all(|knob| knob.name != "image" || !knob.accepts.contains(".png")) {
            continue;
        }
        let mut script = Script::scene(&entry.name);
        let own = script.image();
        for path in [&wide, &dot] {
            show(&mut script, &[path]);
            assert!(script.image() != own, "{}", entry.name);
        }
        script.set("image", "");
        assert!(script.image() == own, "{}", entry.name);
        takers.push(entry.name.clone());
    }
    let expected =
        ["06/glsl", "08/bezier", "10/mapping", "10/atlas", "10/filtering", "10/environment", "10/bump"];
    assert!(expected.iter().all(|name| takers.iter().any(|it| it == name)), "{takers:?}");
}
