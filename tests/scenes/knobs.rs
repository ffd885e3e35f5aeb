//! Every knob of every scene, at each choice and at both ends of its range.

use glclassic::{
    app::{Catalog, Runner},
    testing::Offscreen,
};

#[test]
fn no_knob_causes_a_diagnostic_or_an_error() {
    let catalog = Catalog::new(glclassic::chapters::CHAPTERS);
    // Most knobs of 10/solid bake its texture again, so `textures` tries them on a small one.
    for entry in catalog.entries().iter().filter(|entry| entry.name != "10/solid") {
        let mut gl = Offscreen::new(90, 120);
        gl.set_strict(false);
        let mut runner = Runner::start(entry.scene.program(), &mut gl);
        runner.display(&mut gl);
        // Of a row of like points, such as `points.1` to `points.25`, the first few stand for all.
        let is_repeat =
            |name: &str| name.rsplit('.').next().unwrap().parse().is_ok_and(|number: u8| number > 2);
        for knob in runner.knobs().into_iter().filter(|knob| !is_repeat(&knob.name)) {
            for value in knob.samples.iter().chain([&knob.value]) {
                runner.set(&knob.name, value).unwrap();
                runner.display(&mut gl);
                let complaints = (gl.take_diagnostics(), runner.take_error());
                assert_eq!(complaints, (vec![], None), "{} {}={value}", entry.name, knob.name);
            }
        }
    }
}
