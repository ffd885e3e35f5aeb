//! Scripts with choices in them.
//!
//! | text            | becomes                                                          |
//! |-----------------|------------------------------------------------------------------|
//! | `{a\|b}`        | one of those                                                     |
//! | `$name`         | what `names.txt` gives for it                                    |
//! | `<1 8>`         | a whole number in that range; `<0.0 1.0>` one with three decimals |

use std::{collections::HashMap, sync::LazyLock};

use fastrand::Rng;

/// The lines of a file, without comments. One that starts with a space continues the one before.
pub fn lines(file: &str) -> Vec<String> {
    let path = format!("{}/tests/entry_points/{file}", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap().replace("\n    ", " ");
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(String::from).collect()
}

fn definition(name: &str) -> &'static str {
    static NAMES: LazyLock<HashMap<String, String>> = LazyLock::new(|| {
        let row =
            |line: String| line.split_once(" = ").map(|(name, text)| (name.into(), text.into())).unwrap();
        lines("names.txt").into_iter().map(row).collect()
    });
    NAMES.get(name).unwrap_or_else(|| panic!("names.txt lacks {name}"))
}

/// The text before the first choice, its alternatives, and the text after it.
fn first_choice<'a>(text: &'a str, rng: &mut Rng) -> Option<(&'a str, Vec<String>, &'a str)> {
    let (before, rest) = text.split_at(text.find(['{', '$', '<'])?);
    let (opener, rest) = rest.split_at(1);
    if opener == "$" {
        let (name, after) =
            rest.split_at(rest.find(|it: char| !it.is_alphanumeric() && it != '_').unwrap_or(rest.len()));
        return Some((before, vec![format!("{{{}}}", definition(name))], after));
    }
    if opener == "<" {
        let (range, after) = rest.split_once('>').unwrap();
        let (low, high) = range.split_once(' ').unwrap();
        let number = match (low.parse::<i64>(), high.parse::<i64>()) {
            (Ok(low), Ok(high)) => rng.i64(low..=high).to_string(),
            _ => {
                let [low, high] = [low, high].map(|end| end.parse::<f64>().unwrap());
                format!("{:.3}", low + rng.f64() * (high - low))
            }
        };
        return Some((before, vec![number], after));
    }
    let (mut depth, mut start, mut choices) = (0, 0, Vec::new());
    for (at, letter) in rest.char_indices() {
        if depth == 0 && matches!(letter, '|' | '}') {
            choices.push(rest[start..at].trim().to_owned());
            start = at + 1;
        }
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        if depth < 0 {
            return Some((before, choices, &rest[start..]));
        }
    }
    panic!("a brace is left open in {text}");
}

/// One of the scripts that a template stands for.
pub fn any(template: &str, rng: &mut Rng) -> String {
    match first_choice(template, rng) {
        Some((before, choices, after)) => {
            before.to_owned() + &any(&rng.choice(choices).unwrap(), rng) + &any(after, rng)
        }
        None => template.into(),
    }
}

/// A script for every combination of the choices.
pub fn all(template: &str) -> Vec<String> {
    let (mut rng, mut open, mut done) = (Rng::with_seed(1), vec![template.to_owned()], Vec::new());
    while let Some(text) = open.pop() {
        match first_choice(&text, &mut rng) {
            Some((before, choices, after)) => {
                // The NUL keeps a name at the end of a choice from running into the text after it.
                open.extend(choices.iter().rev().map(|choice| format!("{before}{choice}\0{after}")));
            }
            None => done.push(text.replace('\0', "")),
        }
    }
    done
}

/// Whether a line of `exceptions.txt` is the start of this.
pub fn is_exception(call: &str) -> bool {
    static STARTS: LazyLock<Vec<String>> =
        LazyLock::new(|| lines("exceptions.txt").iter().flat_map(|line| all(line)).collect());
    STARTS.iter().any(|start| call.starts_with(start))
}
