//! What programs may rely on for good. Each list beside this file only grows: `GLCLASSIC_PIN=1` adds what is new.

mod rust;

use std::{collections::BTreeSet, fs, path::Path};

use glclassic::{
    app::{Runner, Scene},
    testing::Offscreen,
};
use regex_lite::Regex;

use crate::{command_line::glclassic, harness::catalog};

/// Pairs of a thing and a fact about it. A file has each thing on a line, with its facts indented below.
type Promises = BTreeSet<(String, String)>;

fn assert_pinned(name: &str, present: Promises) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/app/promises").join(name);
    let (mut pinned, mut thing) = (Promises::new(), "");
    for line in fs::read_to_string(&path).unwrap().lines() {
        match line.strip_prefix("    ") {
            Some(fact) => _ = pinned.insert((thing.into(), fact.into())),
            None => thing = line,
        }
    }
    let broken = Vec::from_iter(pinned.difference(&present));
    assert!(broken.is_empty(), "{name} promises what is gone: {broken:#?}");

    if std::env::var_os("GLCLASSIC_PIN").is_some() {
        let (mut text, mut last) = (String::new(), "");
        for (thing, fact) in &present {
            if std::mem::replace(&mut last, thing) != thing {
                text += &format!("{thing}\n");
            }
            text += &format!("    {fact}\n");
        }
        return fs::write(path, text).unwrap();
    }
    let new = Vec::from_iter(present.difference(&pinned));
    assert!(new.is_empty(), "hide these, or add them to {name} with GLCLASSIC_PIN=1: {new:#?}");
}

/// The first group of each match.
fn found<'a>(pattern: &str, text: &'a str) -> Vec<&'a str> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|it| it.get(1).unwrap().as_str()).collect()
}

#[test]
fn the_rust_api_is_pinned_and_documented() {
    assert_pinned("rust.txt", rust::api());
}

#[test]
#[cfg(target_os = "linux")]
fn the_c_exports_are_pinned() {
    crate::drop_in::build_library();
    let library = Path::new(env!("CARGO_BIN_EXE_glclassic")).with_file_name("libglclassic_capi.so");
    let output = std::process::Command::new("nm").args(["-D", "--defined-only"]).arg(library).output();
    let listing = String::from_utf8(output.expect("nm runs").stdout).unwrap();
    let export = |line: &str| {
        let (kind, name) = line.split_once(' ').unwrap().1.split_once(' ').unwrap();
        (if kind == "T" { "functions" } else { "data" }.into(), name.into())
    };
    assert_pinned("c.txt", listing.lines().map(export).collect());
}

#[test]
#[cfg(target_os = "linux")]
fn the_commands_and_flags_are_pinned() {
    let help = |command: &str| {
        let output = glclassic(Path::new("."), &format!("help {command}")).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    let mut present = Promises::new();
    for command in found(r"(?m)^  ([a-z][a-z-]+)  ", &help("")).into_iter().chain([""]) {
        let (name, help) = (format!("glclassic {command}").trim().to_owned(), help(command));
        let arguments = found(r"(?m)^ {2,6}((?:-\w, )?--[\w-]+(?: <\S+>)?|[<\[][A-Z]\S+)", &help);
        present.extend(arguments.into_iter().map(|it| (name.clone(), it.into())));
    }
    assert_pinned("commands.txt", present);
}

/// Some knobs come with a choice of another, so each choice is tried, and then each that it brings.
fn knobs_of(scene: &Scene, gl: &mut Offscreen) -> BTreeSet<String> {
    let (mut facts, mut untried) = (BTreeSet::from(["is a scene".to_owned()]), vec![vec![]]);
    while let Some(settings) = untried.pop() {
        let mut runner = Runner::start(scene.program(), gl);
        settings.iter().for_each(|(name, value): &(String, String)| runner.set(name, value).unwrap());
        for knob in runner.knobs() {
            let has_choices = knob.accepts.starts_with("one of") || knob.samples.contains(&"off".into());
            facts.insert(knob.name.clone());
            for choice in knob.samples.into_iter().filter(|_| has_choices) {
                if facts.insert(format!("{}={choice}", knob.name)) && choice != knob.value {
                    untried.push([&settings[..], &[(knob.name.clone(), choice)]].concat());
                }
            }
        }
    }
    facts
}

#[test]
fn the_scenes_and_knobs_are_pinned() {
    let (mut gl, mut present) = (Offscreen::new(8, 8), Promises::new());
    for entry in catalog().entries() {
        present.extend(knobs_of(&entry.scene, &mut gl).into_iter().map(|fact| (entry.name.clone(), fact)));
    }
    assert_pinned("scenes.txt", present);
}
