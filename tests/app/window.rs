//! The real window, driven with xdotool. The same gallery under egui's test harness says where its widgets
//! lie, and what its picture must be.

use std::{thread::sleep, time::Duration};

use egui_kittest::kittest::Queryable;
use glclassic::{
    app::{
        egui::{Pos2, Role},
        prelude::*,
    },
    testing::Api,
};
use image::imageops::crop_imm;

use crate::{
    harness::{Clicker, bytes, catalog, count},
    xvfb::Desktop,
};

/// Waits until the window has the twin's picture, pixel for pixel and in the same place.
fn assert_mirrors(desktop: &mut Desktop, twin: &mut Clicker, what: &str) {
    let (corner, expected) = (twin.gallery().picture().min, twin.image());
    desktop.wait_until(what, |desktop| {
        let screen = desktop.screenshot();
        crop_imm(&screen, corner.x as u32, corner.y as u32, expected.width(), expected.height()).to_image()
            == expected
    });
}

/// Waits for a whole second in which the window is not painted.
fn assert_falls_still(desktop: &mut Desktop) {
    desktop.wait_until("a still second", |desktop| {
        let paints = desktop.paints();
        sleep(Duration::from_secs(1));
        desktop.paints() == paints
    });
}

fn click_both(desktop: &mut Desktop, twin: &mut Clicker, role: Role, label: &str) {
    let widget = twin.0.get_by_role_and_label(role, label);
    let Pos2 { x, y } = widget.rect().center() * twin.0.ctx.pixels_per_point();
    desktop.xdotool(&format!("mousemove {x:.0} {y:.0} click 1"));
    widget.click();
    twin.0.run();
    assert_falls_still(desktop);
}

fn cull_and_resize(scale: f32, api: Api) {
    let mut desktop = Desktop::new(1280 * scale as u32, 720 * scale as u32);
    desktop.launch(&format!("02/hello --api {api:?}").to_lowercase(), scale);
    let mut twin = Clicker::open_on(api, &catalog(), "02/hello", [1280.0, 720.0], scale);
    assert_mirrors(&mut desktop, &mut twin, "the first scene");

    for (role, label) in
        [(Role::CheckBox, "GL_CULL_FACE"), (Role::ComboBox, "cull face"), (Role::Button, "GL_FRONT")]
    {
        click_both(&mut desktop, &mut twin, role, label);
    }
    assert_eq!(count(&twin.image(), palette::ORANGE), 0);
    assert_mirrors(&mut desktop, &mut twin, "the quad culled");

    click_both(&mut desktop, &mut twin, Role::Button, "The ten primitives");
    assert_mirrors(&mut desktop, &mut twin, "another scene");

    desktop.xdotool(&format!("search --name glclassic windowsize {} {}", 1000.0 * scale, 600.0 * scale));
    twin.0.set_size([1000.0, 600.0].into()).run();
    assert_mirrors(&mut desktop, &mut twin, "a smaller picture");
    assert_falls_still(&mut desktop);
}

#[test]
fn the_panel_culls_the_window_resizes_and_a_still_scene_is_not_painted() {
    cull_and_resize(1.0, Api::Core);
}

#[test]
fn the_same_holds_at_scale_two_on_es() {
    cull_and_resize(2.0, Api::Gles);
}

#[test]
fn real_input_and_a_real_clock_reach_the_program() {
    let mut desktop = Desktop::new(1280, 720);
    desktop.launch("02/callbacks", 1.0);
    let picture = Clicker::open(&catalog(), "02/callbacks", [1280.0, 720.0], 1.0).gallery().picture();
    // The wheel has the right half of the picture.
    let radius = (0.45 * picture.height().min(picture.width() / 2.0)) as u32;
    let x = picture.right() as u32 - radius - 20;
    let act = |desktop: &mut Desktop, input: &str, at: (u32, u32), color: Vec3| {
        desktop.xdotool(input);
        desktop.wait_until(input, |desktop| desktop.screenshot()[at].0 == bytes(color));
    };
    assert_falls_still(&mut desktop);
    act(
        &mut desktop,
        &format!("mousemove 300 500 mousedown 1 mousemove {x} 400 mouseup 1"),
        (x + radius - 5, 400),
        palette::ORANGE,
    );
    act(&mut desktop, "click 4", (x + radius + 5, 400), palette::ORANGE);
    act(&mut desktop, "key Right Right Right Right Right Right", (x, 500), palette::ORANGE);

    // With no more input, only idle can bring the orange blade round to the top.
    desktop.xdotool("key space");
    desktop
        .wait_until("the wheel spin", |desktop| desktop.screenshot()[(x, 300)].0 == bytes(palette::ORANGE));
    desktop.xdotool("key space");
    assert_falls_still(&mut desktop);
}

#[test]
fn a_line_of_the_source_marks_its_object() {
    let mut desktop = Desktop::new(1280, 1200);
    desktop.launch("02/hello", 1.0);
    desktop.xdotool("search --name glclassic windowsize 1280 1200");
    assert_falls_still(&mut desktop);
    let mut twin = Clicker::open(&catalog(), "02/hello", [1280.0, 1200.0], 1.0);
    click_both(&mut desktop, &mut twin, Role::Button, "Source");
    assert_mirrors(&mut desktop, &mut twin, "the scene beside its source");
    let [quad, line] = [
        twin.gallery().picture().center(),
        twin.0.get_all_by_label_contains("●").next().unwrap().rect().center(),
    ];
    desktop.xdotool(&format!("mousemove {:.0} {:.0}", line.x, line.y));
    desktop.wait_until("a marked quad", |desktop| {
        let [red, _, blue] = desktop.screenshot()[(quad.x as u32, quad.y as u32)].0;
        red > 200 && blue > bytes(palette::ORANGE)[2] + 20
    });
}

#[test]
fn the_scene_the_theme_and_an_override_outlast_the_window() {
    let mut desktop = Desktop::new(1280, 720);
    desktop.launch("02/hello", 1.0);
    let mut twin = Clicker::open(&catalog(), "02/hello", [1280.0, 720.0], 1.0);
    let clicks = [
        (Role::Button, "The ten primitives"),
        (Role::Button, "Light"),
        (Role::CheckBox, "GL_CULL_FACE"),
        (Role::ComboBox, "cull face"),
        (Role::Button, "GL_FRONT"),
    ];
    for (role, label) in clicks {
        click_both(&mut desktop, &mut twin, role, label);
    }
    desktop.launch("--api core", 1.0);
    assert_mirrors(&mut desktop, &mut twin, "culled polygons after a restart");
}

#[test]
fn a_timer_wakes_a_sleeping_window() {
    let mut desktop = Desktop::new(1280, 720);
    desktop.launch("02/callbacks --set draw_slowly=on", 1.0);
    desktop.wait_until("a whole wheel", |desktop| count(&desktop.screenshot(), palette::ORANGE) > 1000);
    // The next swap, which shows new counts, comes only after nine timers in a row.
    sleep(Duration::from_millis(300));
    let first = desktop.screenshot();
    desktop.wait_until("another frame", |desktop| desktop.screenshot() != first);
}

#[test]
fn render_falls_back_to_a_hidden_window_without_egl() {
    let (desktop, out) = (Desktop::new(64, 64), tempfile::tempdir().unwrap());
    let mut render = desktop.command("render 02/hello --size 400x300 --out");
    render.arg(out.path()).env("__EGL_VENDOR_LIBRARY_FILENAMES", out.path().join("none.json"));
    assert!(render.output().unwrap().status.success());
    let image = image::open(out.path().join("02_hello.png")).unwrap().into_rgb8();
    assert_eq!(count(&image, palette::ORANGE), 200 * 150);
}
