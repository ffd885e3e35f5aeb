//! The same programs on our GLUT, GLU and GL, and on the system's.

use std::{collections::BTreeMap, fs};

use glclassic::testing::{Difference, Tolerance};
use image::{DynamicImage, Rgb, RgbImage, imageops};

use super::{Folder, HERE, SYSTEM_LIBRARIES, succeeds, text, utf16};
use crate::xvfb::Desktop;

const FRAME: &str = "8";

/// Links an object or a source to the system's libraries, and gives a frame of it, and what it printed.
fn reference(folder: &Folder, input: &str, frame: &str) -> (RgbImage, String) {
    let mut link = folder.system("gcc");
    link.args([input, &format!("{HERE}/programs/reference.c"), "-o", "reference", "-lstdc++", "-ldl"]);
    succeeds(link.args(SYSTEM_LIBRARIES));
    let (desktop, mut command) = (Desktop::new(1200, 600), folder.system(folder.path("reference")));
    command.env("FRAME", frame).env("EVENTS", "events.txt").env("MESA_GL_VERSION_OVERRIDE", "2.1");
    let printed = text(&succeeds(desktop.serve(&mut command)).stdout);
    let bytes = fs::read(folder.path("reference.rgb")).unwrap();
    let [width, height] = [0, 1].map(|at| u32::from_ne_bytes(bytes.as_chunks().0[at]));
    (imageops::flip_vertical(&RgbImage::from_raw(width, height, bytes[8..].into()).unwrap()), printed)
}

#[track_caller]
fn assert_same(name: &str, ours: &RgbImage, theirs: &RgbImage) {
    let [ours, theirs] = [ours, theirs].map(|picture| DynamicImage::from(picture.clone()).into_rgba8());
    let difference = Difference::between(&ours, &theirs, Tolerance::default());
    if !difference.is_match() {
        let path = |kind| format!("{}/{name}.{kind}.png", env!("CARGO_TARGET_TMPDIR"));
        for (kind, picture) in [("actual", &ours), ("expected", &theirs), ("diff", &difference.image)] {
            picture.save(path(kind)).unwrap();
        }
        panic!("{name}: {difference}; see {}", path("diff"));
    }
}

/// The box round what is not black in some rows, as left, top, right and bottom.
fn ink(picture: &RgbImage, rows: std::ops::Range<u32>) -> [u32; 4] {
    let lit = picture.enumerate_pixels().filter(|(_, y, pixel)| rows.contains(y) && pixel.0 != [0; 3]);
    lit.fold([u32::MAX, u32::MAX, 0, 0], |[left, top, right, bottom], (x, y, _)| {
        [left.min(x), top.min(y), right.max(x), bottom.max(y)]
    })
}

#[track_caller]
fn assert_text_lies_alike(ours: &RgbImage, theirs: &RgbImage, rows: std::ops::Range<u32>) {
    let (ours, theirs) = (ink(ours, rows.clone()), ink(theirs, rows));
    assert!(
        theirs[2] > 0 && ours.iter().zip(theirs).all(|(a, b)| a.abs_diff(b) <= 3),
        "{ours:?}, {theirs:?}"
    );
}

/// Builds a lab as Windows saves it, and gives our picture and the system's.
fn lab(file: &str) -> [RgbImage; 2] {
    let (folder, stem) = (Folder::new(), file.split('.').next().unwrap());
    let read = |name: &str| fs::read_to_string(format!("{HERE}/labs/{name}"));
    let source = utf16(&read(file).unwrap());
    folder.write(file, &source);
    folder.write("table.h", format!("\u{feff}{}", read("table.h").unwrap()));
    folder.write("events.txt", read(&format!("{stem}.txt")).unwrap_or_default());
    let checks = RgbImage::from_fn(32, 32, |x, y| {
        Rgb(if (x / 8 + y / 8) % 2 == 0 { [255, 200, 90] } else { [60, 90, 255] })
    });
    checks.save(folder.path("checks.bmp")).unwrap();
    RgbImage::from_fn(16, 16, |x, y| Rgb([255 - 8 * x as u8, 255 - 8 * y as u8, 255]))
        .save(folder.path("spot.bmp"))
        .unwrap();

    // The system's compiler cannot read these sources, so both sides link one object.
    succeeds(folder.glclassic("cc -c -o lab.o").arg(folder.path(file)));
    succeeds(&mut folder.glclassic("cc lab.o -lstdc++ -o lab"));
    assert_eq!(fs::read(folder.path(file)).unwrap(), source);

    let shoot = |options: &str| {
        let (picture, output) =
            folder.screenshot(&format!("{options} --frame {FRAME} --events events.txt -- ./lab"));
        let said = text(&output.stderr);
        assert!(said.lines().all(|line| line.contains("stopped drawing")), "{said}");
        (picture, fs::read(folder.path("shot.png")).unwrap())
    };
    // The labs are correct, so the doctor has nothing to say.
    let (first, second) = (shoot(""), shoot("--doctor"));
    assert!(first.1 == second.1, "two runs give different files");
    [first.0, reference(&folder, "lab.o", FRAME).0]
}

macro_rules! labs {
    ($($test:ident: $file:literal;)*) => {$(
        #[test]
        fn $test() {
            let [ours, theirs] = lab($file);
            assert_same($file, &ours, &theirs);
        }
    )*};
}

labs! {
    a_solar_system_with_a_keyboard_camera: "solar.cpp";
    a_teapot_on_a_table_with_a_menu_of_projections: "teapot.c";
    spot_lights_on_a_timer: "spots.cpp";
    multitexturing_from_bmp_files: "textures.cpp";
    glsl_through_glew: "shader.cpp";
}

#[test]
fn display_lists_with_a_frame_counter() {
    let [ours, theirs] = lab("lists.cpp");
    assert_text_lies_alike(&ours, &theirs, 0..30);
    let below = |picture| imageops::crop_imm(picture, 0, 30, 400, 270).to_image();
    assert_same("lists", &below(&ours), &below(&theirs));
}

/// One of `programs/`, with the system's headers on its side. Both must print the same.
fn on_both(name: &str) -> [RgbImage; 2] {
    let folder = Folder::with_program(name);
    let (ours, output) = folder.screenshot("-- ./a.out");
    let (theirs, printed) = reference(&folder, &format!("{HERE}/programs/{name}.c"), "1");
    assert_eq!(text(&output.stdout), printed);
    [ours, theirs]
}

#[test]
fn each_shape_looks_as_in_freeglut() {
    let pictures = on_both("shapes");
    for shape in 0..12 {
        let [ours, theirs] =
            pictures.each_ref().map(|it| imageops::crop_imm(it, 100 * shape, 0, 100, 400).to_image());
        assert_same(&format!("shape {shape}"), &ours, &theirs);
    }
}

#[test]
fn each_shape_sends_freegluts_corners_in_its_order() {
    let folder = Folder::with_program("order");
    let ours = text(&folder.screenshot("-- ./a.out").1.stdout);
    let (_, theirs) = reference(&folder, &format!("{HERE}/programs/order.c"), "1");
    assert_eq!([ours.lines().count(), theirs.lines().count()], [32; 2]);
    for (ours, theirs) in ours.lines().zip(theirs.lines()) {
        let [(call, ours), (_, theirs)] = [ours, theirs].map(|line| {
            let (call, numbers) = line.split_once(':').unwrap();
            (call, Vec::from_iter(numbers.split_whitespace().map(|number| number.parse::<f32>().unwrap())))
        });
        assert_eq!(ours.len(), theirs.len(), "{call}");
        let wrong = ours.iter().zip(&theirs).enumerate().find(|(_, (a, b))| (*a - *b).abs() > 0.005);
        assert_eq!(wrong, None, "{call}");
    }
}

#[test]
fn a_resized_pane_is_drawn_twice_as_in_x_and_a_title_keeps_its_letters() {
    let folder = Folder::with_program("panes");
    let (_, output) = folder.screenshot("--frame 5 -- ./a.out");
    let expected = "display 1, widths 8 0\ndisplay 2, widths 8 0\n";
    assert_eq!(text(&output.stdout), expected);
    assert!(text(&output.stderr).contains("glutBitmapWidth was given no font"));

    let mut desktop = Desktop::new(400, 400);
    desktop.start(&mut folder.glclassic("run -- ./a.out"));
    desktop.wait_until("two displays", |desktop| desktop.log().contains(expected));
    let mut search = folder.system("xdotool");
    search.args(["search", "--name", "mara$", "getwindowname"]).env("LC_ALL", "C.UTF-8");
    assert_eq!(text(&succeeds(desktop.serve(&mut search)).stdout), "Práctica de cámara\n");
}

#[test]
fn fonts_have_the_measures_of_freegluts() {
    let [ours, theirs] = on_both("fonts");
    (0..9).for_each(|font| assert_text_lies_alike(&ours, &theirs, 60 * font..60 * font + 60));
}

#[test]
fn glu_draws_and_answers_as_the_systems() {
    let [ours, theirs] = on_both("glu");
    assert_same("glu", &ours, &theirs);
}

#[test]
fn constants_are_those_of_the_systems_headers() {
    let folder = Folder::new();
    folder.write("all.c", "#include <GL/freeglut.h>\n");
    let [ours, theirs] = [folder.glclassic("cc"), folder.system("gcc")].map(|mut compiler| {
        let listing = text(&succeeds(compiler.args(["-E", "-dM", "all.c"])).stdout);
        let constant = |line: &str| {
            let (name, value) = line.strip_prefix("#define GL")?.split_once(' ')?;
            let value = value.strip_prefix("0x").map_or(value.parse(), |hex| u64::from_str_radix(hex, 16));
            Some((name.to_owned(), value.ok()?))
        };
        BTreeMap::from_iter(listing.lines().filter_map(constant))
    });
    let common =
        Vec::from_iter(ours.iter().filter_map(|(name, value)| Some((name, value, theirs.get(name)?))));
    assert!(common.len() > 2000);
    assert_eq!(Vec::from_iter(common.into_iter().filter(|(_, ours, theirs)| ours != theirs)), []);
}

#[test]
fn a_binary_that_is_linked_to_freeglut_runs_on_ours_or_on_the_systems() {
    let folder = Folder::new();
    succeeds(folder.system("gcc").args([&format!("{HERE}/programs/fonts.c"), "-lGL"]).args(SYSTEM_LIBRARIES));
    let (ours, _) = folder.screenshot("-- ./a.out");
    let (theirs, _) = reference(&folder, &format!("{HERE}/programs/fonts.c"), "1");
    assert_text_lies_alike(&ours, &theirs, 0..60);

    let (desktop, mut command) =
        (Desktop::new(900, 600), folder.glclassic("run --system-glut --screenshot system.png -- ./a.out"));
    succeeds(desktop.serve(&mut command));
    // Only the bitmap fonts: they show whose GLUT it was.
    let top = |picture: &RgbImage| imageops::crop_imm(picture, 0, 0, 820, 420).to_image();
    assert_same("system", &top(&image::open(folder.path("system.png")).unwrap().into_rgb8()), &top(&theirs));
    assert!(top(&ours) != top(&theirs));
}
