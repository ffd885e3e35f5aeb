//! The editor of shaders, and `glclassic shader`.

use std::fs;

use egui_kittest::kittest::Queryable;
use glclassic::{
    app::egui::{Event, Key, Modifiers, Role},
    glam::Vec3,
};

use crate::{
    command_line::{assert_refused, glclassic},
    harness::{Clicker, catalog, count},
    xvfb::Desktop,
};

const VERTEX: &str = "void main() { gl_Position = ftransform(); }";
const MAGENTA: &str = "void main() { gl_FragColor = vec4(1.0, 0.0, 1.0, 1.0); }";
const SLIP: &str = "// 墙\nvoid main() { gl_FragColor = vec3(1.0); }\n";

#[test]
fn typing_recompiles_and_a_mistake_keeps_the_last_good_program() {
    let mut window = Clicker::open(&catalog(), "06/glsl", [1280.0, 900.0], 1.0);
    let mut retype = |text: &str| {
        window.0.get_by_role_and_label(Role::MultilineTextInput, "Code").focus();
        window.0.run();
        window.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
        window.0.event(Event::Text(text.into()));
        window.0.run();
        let image = window.image();
        (
            image[(image.width() / 2, image.height() / 2)].0,
            window.shows("did you mean `vec4`?"),
            window.shows("glow"),
        )
    };
    let good = "uniform float glow; void main() { gl_FragColor = vec4(1.0, glow, 1.0, 1.0); }";
    assert_eq!(retype(good), ([255, 0, 255], false, true));
    assert_eq!(retype("void main() { gl_FragColor = vce4(1.0); }"), ([255, 0, 255], true, true));
    assert_eq!(retype("void main() { gl_FragColor = vec4(1.0); }"), ([255; 3], false, false));
    window.click("Translation");
    let shown = window.0.get_by_label("Translated code").value().unwrap();
    assert!(shown.contains("glFragColor = vec4(1.0);"), "{shown}");
}

#[test]
fn typed_text_outlasts_other_scenes_presets_and_a_restart_until_it_is_reverted() {
    let mut window = Clicker::open(&catalog(), "06/glsl", [1000.0, 2400.0], 1.0);
    let code =
        |window: &Clicker| window.0.get_by_role_and_label(Role::MultilineTextInput, "Code").value().unwrap();
    let original = code(&window);
    window.0.get_by_role_and_label(Role::MultilineTextInput, "Code").focus();
    window.0.run();
    window.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
    window.0.event(Event::Text(MAGENTA.into()));
    window.0.run();
    let visit = |window: &mut Clicker| ["The ten primitives", "GLSL, live"].map(|scene| window.click(scene));

    visit(&mut window);
    assert_eq!((code(&window), window.pixel(0.5, 0.5)), (MAGENTA.into(), [255, 0, 255]));
    window.choose("preset", "swizzles");
    assert_ne!(code(&window), MAGENTA);
    window.choose("preset", "textured diffuse");
    window.click("Reset");
    assert_eq!(code(&window), original);
    ["swizzles", "textured diffuse"].into_iter().for_each(|preset| window.choose("preset", preset));
    assert!(code(&window) == MAGENTA && window.shows("typed earlier"));
    window.click("Revert");
    visit(&mut window);
    assert!(code(&window) == original && !window.shows("typed earlier"));
}

#[test]
fn typed_text_outlasts_a_window_that_is_killed_and_the_file_stays_as_it_was() {
    let (mut desktop, folder) = (Desktop::new(1280, 720), tempfile::tempdir().unwrap());
    let (path, green) = (folder.path().join("a.frag"), "void main() { gl_FragColor = vec4(0, 1, 0, 1); }");
    fs::write(&path, green).unwrap();
    let arguments = format!("shader {}", path.display());
    let shows = |color: Vec3| move |desktop: &mut Desktop| count(&desktop.screenshot(), color) > 1000;
    desktop.launch(&arguments, 1.0);
    desktop.wait_until("the file's colour", shows(Vec3::Y));
    // This turns the call's end into `vec4(0, 1, 0, 1).gggg; }`.
    desktop.xdotool("mousemove 600 560 click 1 sleep 0.3 key ctrl+End Left Left Left period g g g g");
    desktop.wait_until("the typed colour", shows(Vec3::ONE));

    desktop.kill();
    desktop.wait_until("an empty screen", |desktop| count(&desktop.screenshot(), Vec3::ONE) == 0);
    desktop.launch(&arguments, 1.0);
    desktop.wait_until("the typed colour again", shows(Vec3::ONE));
    assert_eq!(fs::read_to_string(&path).unwrap(), green);
}

#[test]
fn check_reports_the_same_however_the_file_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.vert"), VERTEX).unwrap();
    let check = |bytes: &[u8]| {
        fs::write(folder.path().join("b.frag"), bytes).unwrap();
        let output = glclassic(folder.path(), "shader --check b.frag a.vert").output().unwrap();
        (output.status.code(), String::from_utf8(output.stderr).unwrap())
    };
    let clean = check(SLIP.as_bytes());
    assert!(clean.0 == Some(1) && clean.1.starts_with("b.frag:2:30: error: this is `vec3`"), "{clean:?}");
    let utf_16 = Vec::from_iter(format!("\u{FEFF}{SLIP}").encode_utf16().flat_map(u16::to_le_bytes));
    let gbk = [&b"// \xB2\xE2"[..], &SLIP.as_bytes()[6..]].concat();
    for bytes in [format!("\u{FEFF}{}", SLIP.replace('\n', "\r\n")).into(), utf_16, gbk] {
        assert_eq!(check(&bytes), clean);
    }
    assert_eq!(check(SLIP.replace("vec3", "vec4").as_bytes()), (Some(0), String::new()));
}

#[test]
fn a_file_that_is_missing_too_long_or_of_no_known_stage_is_named() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.glsl"), VERTEX).unwrap();
    assert_refused(
        &mut glclassic(folder.path(), "shader --check a.glsl"),
        "a.glsl: the name does not tell the stage",
    );
    fs::write(folder.path().join("long.frag"), vec![b' '; 2 << 20]).unwrap();
    assert_refused(
        &mut glclassic(folder.path(), "shader long.frag"),
        "long.frag: this is past a shader's limit",
    );
    assert_refused(&mut glclassic(folder.path(), "shader gone.frag"), "gone.frag: No such file");
}
