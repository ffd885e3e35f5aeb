//! `02/picking`, and dragging in `02/primitives`.

use glclassic::{glam::vec2, testing::Api};

use crate::session::{SIZE, Session};

fn names_by_depth(session: &Session) -> Vec<Vec<u32>> {
    let mut hits = session.gl.hits();
    hits.sort_by(|a, b| a.depths[0].total_cmp(&b.depths[0]));
    hits.into_iter().map(|hit| hit.names).collect()
}

#[test]
fn the_hit_records_are_the_drivers() {
    for api in Api::ALL {
        let (mut session, mut counts) = (Session::new("02/picking", api, ""), Vec::new());
        for settings in ["", "pick_size=120", "cursor=-0.55,-0.3", "pick_size=1", "cursor=0.9,0.9"] {
            session.show(settings);
            let (ours, theirs) = (session.gl.selection().to_vec(), session.gl.driver_buffer().to_vec());
            for (ours, theirs) in ours.chunks(5).zip(theirs.chunks(5)) {
                assert_eq!((ours[0], &ours[3..]), (theirs[0], &theirs[3..]), "{settings}");
                // Both sides clip in floats, and then scale the depth to 32 bits.
                let close = |index: usize| ours[index].abs_diff(theirs[index]) < u32::MAX / 100_000;
                assert!(close(1) && close(2), "{settings}: {ours:?}, not {theirs:?}");
            }
            assert!(theirs[ours.len()..].iter().all(|&number| number == 0), "{settings}: hits are missing");
            counts.push(ours.len() / 5);
        }
        assert!(counts[1] > counts[0] && counts[0] > 1 && counts[3] > 0 && counts[4] == 0, "{counts:?}");
    }
}

#[test]
fn a_click_lights_up_the_nearest_part() {
    let mut session = Session::new("02/picking", Api::Core, "pick_size=4 unproject=off");
    let (x, y) = (178, 185);
    let is_blue =
        |session: &mut Session| matches!(session.gl.pixel(x, y - 8), [red, _, blue, _] if blue > red);
    assert!(is_blue(&mut session));
    let at = vec2(x as f32, y as f32);
    session.drag(at, at);
    assert_eq!(names_by_depth(&session), [[0, 1]]);
    assert!(!is_blue(&mut session));

    session.drag(at, vec2(5.0, SIZE[1] as f32 / 2.0));
    assert!(session.gl.hits().is_empty());
}
