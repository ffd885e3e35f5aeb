//! The model-labelled programs of `tests/marking`. A student's file is right as it stands, and its first lines list the
//! macros that make other right or wrong programs of it.

use std::{collections::BTreeMap, fs, path::Path};

use regex_lite::Regex;

use super::{Class, Row, assert_marks};

const CORPUS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/marking");

/// Marks the variants that are `wanted`, by names such as `wrong-a-NO_MOON`.
fn mark(assignment: &str, wanted: impl Fn(&str) -> bool) -> BTreeMap<String, Row> {
    let read = |file: &str| fs::read_to_string(Path::new(CORPUS).join(assignment).join(file)).unwrap();
    let (class, listed) =
        (Class::new(&read("solution.c")), Regex::new(r"(?m)^// (right|wrong) (\w+):").unwrap());
    for file in ["a.c", "b.cpp", "c.c"] {
        let source = read(file);
        for [label, variant] in
            listed.captures_iter(&source).map(|it| it.extract().1).chain([["right", "BASE"]])
        {
            let name = format!("{label}-{}-{variant}", &file[..1]);
            wanted(&name).then(|| {
                class.0.write(&format!("class/{name}/{file}"), format!("#define {variant}\n{source}"))
            });
        }
    }
    class.mark("").0
}

#[track_caller]
fn assert_variants(assignment: &str, expected: &[(&str, &str)]) {
    let rows = mark(assignment, |name| expected.iter().any(|it| it.0 == name));
    let verdict = |name: &str| if name.starts_with("right") { "pass" } else { "fail" };
    assert_marks(&rows, &Vec::from_iter(expected.iter().map(|&(name, words)| (name, verdict(name), words))));
}

#[test]
fn flat_shapes_are_told_by_place_size_and_colour() {
    assert_variants(
        "house",
        &[
            ("right-a-COARSE", ""),
            ("right-a-SKY_QUAD", ""),
            ("right-c-BY_EYE", ""),
            ("wrong-a-QUARTER_SUN", "Only about 25% of the yellow disc at the upper right is drawn."),
            ("wrong-a-DOOR_HIDDEN", "is covered by"),
            ("wrong-b-SMALL_CROWN", "about 50% of the size"),
            ("wrong-b-ROOF_COLOUR", "is drawn in orange"),
        ],
    );
}

#[test]
fn lines_may_cross_in_any_order() {
    assert_variants("bezier", &[("right-a-BASE", "")]);
}

#[test]
fn motion_is_compared_by_the_clock() {
    assert_variants(
        "solar",
        &[
            ("right-c-THIRTY_HZ", ""),
            ("wrong-a-NO_MOON", "The grey ball on the right is missing."),
            ("wrong-a-TRANSLATE_FIRST", "the order of its transforms"),
            ("wrong-b-UNLIT", "Lighting is off"),
        ],
    );
}

#[test]
fn materials_and_normals_show() {
    assert_variants(
        "still_life",
        &[
            ("right-c-BASE", ""),
            ("wrong-a-NO_HIGHLIGHT", "lacks its highlight"),
            ("wrong-c-FLAT", "shows its facets"),
        ],
    );
}

#[test]
#[ignore = "it takes minutes; `make marks` runs it"]
fn no_wrong_program_passes_and_nearly_all_right_ones_do() {
    let mut counts = BTreeMap::<_, usize>::new();
    for entry in fs::read_dir(CORPUS).unwrap() {
        let assignment = entry.unwrap().file_name().into_string().unwrap();
        for (name, row) in mark(&assignment, |_| true) {
            let outcome = format!("{} {}", &name[..5], row["verdict"]);
            if !["right pass", "wrong fail"].contains(&&*outcome) {
                println!("{assignment} {name}: {} {}", row["verdict"], row["remarks"]);
            }
            *counts.entry(outcome).or_default() += 1;
        }
    }
    println!("{counts:#?}");
    let right: usize = counts.iter().filter(|it| it.0.starts_with("right")).map(|it| it.1).sum();
    assert!(!counts.contains_key("wrong pass") && counts["right pass"] * 100 >= right * 95);
}
