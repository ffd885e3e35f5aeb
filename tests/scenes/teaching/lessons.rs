//! Every scene's lesson, in both languages.

use glclassic::{
    app::{Language, Lesson, Setup},
    testing::Offscreen,
};

use super::{entries, start, text::faults};

/// In ems. The pane is 24 wide, and shrinks a displayed formula to fit.
const WIDEST_FORMULA: f64 = 30.0;

#[test]
fn every_lesson_is_translated_and_has_formulas_that_can_be_set() {
    let mut wrong = Vec::new();
    for entry in entries() {
        let [english, chinese] = [Language::English, Language::Chinese].map(|language| {
            language.make_current();
            Lesson::of(&entry)
        });
        assert!((2..=3).contains(&english.links().len()) && !english.formulas().is_empty(), "{}", entry.name);
        assert_eq!(english.links(), chinese.links(), "{}", entry.name);
        assert!(chinese.title != english.title && chinese.caption.contains('。'), "{}", entry.name);
        for (latex, width) in [english.formulas(), chinese.formulas()].concat() {
            if !width.as_ref().is_ok_and(|&width| width <= WIDEST_FORMULA) {
                wrong.push(format!("{}: {latex}: {width:?}", entry.name));
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn every_link_opens_without_a_warning_and_gives_another_readable_picture() {
    let (mut gl, mut wrong) = (Offscreen::new(480, 300), Vec::new());
    for entry in entries() {
        start(&entry, &Setup::of(&entry.name), &mut gl);
        let default = gl.image();
        for link in Lesson::of(&entry).links() {
            let setup = Setup::from_link(link).unwrap();
            assert_eq!(setup.scene(), entry.name);
            let mut runner = start(&entry, &setup, &mut gl);
            assert_eq!((runner.take_warnings(), runner.take_error()), (vec![], None), "{link}");
            assert!(gl.image() != default, "{link}");
            wrong.extend(faults(runner.text_boxes(), gl.size()).iter().map(|it| format!("{link}: {it}")));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}
