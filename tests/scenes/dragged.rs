//! What the mouse changes in a scene is held in its knobs.

use glclassic::{glam::vec2, testing::Api};

use crate::session::Session;

#[test]
fn the_knobs_bring_back_what_was_dragged() {
    let cases = [
        ("05/aliasing", "", vec2(90.0, 364.0)),
        ("06/models", "show=mixing", vec2(150.0, 251.0)),
        ("06/spectrum", "", vec2(100.0, 350.0)),
        ("07/interpolation", "", vec2(98.0, 307.0)),
        ("07/interpolation", "method=hermite", vec2(153.0, 307.0)),
        ("07/bezier", "topic=joins", vec2(139.0, 327.0)),
        ("07/bezier", "topic=variation", vec2(16.0, 245.0)),
        ("07/bezier", "topic=rational", vec2(106.0, 340.0)),
        // A point, a weight and a knot.
        ("07/nurbs", "", vec2(132.0, 345.0)),
        ("07/nurbs", "", vec2(160.0, 345.0)),
        ("07/nurbs", "", vec2(180.0, 73.0)),
    ];
    for (name, settings, from) in cases {
        let (dragged, knobs) = {
            let mut session = Session::new(name, Api::Core, settings);
            session.drag(from, from + vec2(20.0, -15.0));
            // A scene may ask for another frame to catch up.
            (session.show(""), session.runner.knobs())
        };
        let mut fresh = Session::new(name, Api::Core, settings);
        assert!(fresh.show("") != dragged, "{name} {settings}: nothing is at {from}");
        knobs.iter().for_each(|knob| fresh.runner.set(&knob.name, &knob.value).unwrap());
        assert!(fresh.show("") == dragged, "{name} {settings} {from}");
    }
}
