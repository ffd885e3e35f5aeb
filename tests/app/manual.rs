//! The README and the manual, against the code.

use std::{fs, path::Path};

use regex_lite::Regex;

use crate::harness::catalog;

#[test]
fn the_readme_shows_the_example_that_is_built_and_tested() {
    let (_, code) = include_str!("../../examples/triangle.rs").split_once("\n\n").unwrap();
    assert!(include_str!("../../README.md").contains(code));
}

#[test]
fn the_list_of_chapters_has_every_scene() {
    let page = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/chapters.md")).unwrap();
    for entry in catalog().entries() {
        assert!(page.contains(&format!("[{}]", entry.name)), "run `make docs` for {}", entry.name);
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let link = Regex::new(r"\]\(([\w./-]*)#?([\w-]*)\)").unwrap();
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
        words.replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "")
    };
    for page in docs.filter(|path| path.extension() == Some("md".as_ref())).chain([root.join("README.md")]) {
        for (whole, [file, heading]) in
            link.captures_iter(&fs::read_to_string(&page).unwrap()).map(|it| it.extract())
        {
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading = || {
                let text = fs::read_to_string(&target).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor(line) == heading)
            };
            assert!(target.exists() && (heading.is_empty() || has_heading()), "{}: {whole}", page.display());
        }
    }
}
