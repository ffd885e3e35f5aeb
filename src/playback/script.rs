//! The text format of `run --events`. Keys, buttons and modifiers have GLUT's numbers.

use std::{ops::RangeInclusive, sync::Arc};

use crate::files;

/// The highest number of a frame.
pub const LAST_FRAME: u32 = 1_000_000;
const MOST_CUES: usize = 1_000_000;
/// The most pixels along a side of a window.
pub const LONGEST_SIDE: i32 = 8192;

const SHIFT: i32 = 1;
const CTRL: i32 = 2;
const MODIFIERS: [(&str, i32); 3] = [("shift+", SHIFT), ("ctrl+", CTRL), ("alt+", 4)];
const CHARACTERS: [(&str, u8); 7] = [
    ("space", b' '),
    ("enter", b'\r'),
    ("escape", 27),
    ("esc", 27),
    ("tab", b'\t'),
    ("backspace", 8),
    ("delete", 127),
];
/// From `GLUT_KEY_LEFT` on.
const SPECIAL_KEYS: [&str; 9] =
    ["left", "up", "right", "down", "page-up", "page-down", "home", "end", "insert"];
const BUTTONS: [&str; 3] = ["left", "middle", "right"];
/// As in X, these are the buttons 3 and 4.
const WHEEL: [&str; 2] = ["up", "down"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Character(u8),
    Special(i32),
}

/// Something that the user does. Places are in pixels from the window's upper left corner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Key {
        key: Key,
        is_down: bool,
        modifiers: i32,
    },
    Button {
        button: i32,
        is_down: bool,
        modifiers: i32,
    },
    Move([i32; 2]),
    /// Labels with `>` between them, or an entry's value: in each way that the script can be read, likeliest first.
    Menu(Arc<[String]>),
    Resize([i32; 2]),
}

/// An action, and the frame that it comes before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cue {
    pub frame: u32,
    pub action: Action,
}

#[derive(Debug, thiserror::Error)]
#[error("{line}: {reason}")]
pub struct ScriptError {
    line: usize,
    reason: String,
}

struct Line {
    frames: RangeInclusive<u32>,
    actions: Vec<Action>,
}

/// The cues by frame, and within one in the order of their lines.
///
/// A script is too short to show its encoding for certain, so the program's menus decide what its labels mean.
pub fn parse_script(bytes: &[u8]) -> Result<Vec<Cue>, ScriptError> {
    let mut readings = files::readings(bytes).map(|text| lines(&text));
    let mut lines = match readings.next().unwrap_or(Ok(Vec::new())) {
        Ok(lines) => lines,
        Err(error) => readings.find_map(Result::ok).ok_or(error)?,
    };
    for others in readings.flatten() {
        for (line, other) in lines.iter_mut().zip(others) {
            if let ([Action::Menu(labels)], [Action::Menu(more)]) =
                (&mut line.actions[..], &other.actions[..])
                && !labels.contains(&more[0])
            {
                *labels = [&labels[..], more].concat().into();
            }
        }
    }
    let mut cues = Vec::new();
    for Line { frames, actions } in lines {
        frames.for_each(|frame| {
            cues.extend(actions.iter().map(|action| Cue { frame, action: action.clone() }))
        });
    }
    cues.sort_by_key(|cue| cue.frame);
    Ok(cues)
}

fn lines(text: &str) -> Result<Vec<Line>, ScriptError> {
    // Ctrl-Z ends a file of DOS.
    let text = text.strip_suffix('\x1a').unwrap_or(text).replace("\r\n", "\n");
    let (mut lines, mut count) = (Vec::new(), 0);
    for (index, text) in text.split(['\n', '\r']).enumerate() {
        let error = |reason| ScriptError { line: index + 1, reason };
        let Some(line) = line(text).map_err(error)? else { continue };
        count += line.frames.clone().count() * line.actions.len();
        if count > MOST_CUES {
            return Err(error(format!("there are more than {MOST_CUES} events")));
        }
        lines.push(line);
    }
    Ok(lines)
}

fn line(line: &str) -> Result<Option<Line>, String> {
    // The third word may be the key `#`, and a menu's label may be `Light #2`.
    let is_menu = line.split_whitespace().nth(1).is_some_and(|verb| verb.eq_ignore_ascii_case("menu"));
    let is_comment = |at: usize, word: &str| {
        at != 2 && if is_menu && at > 2 { word == "#" } else { word.starts_with('#') }
    };
    let words = line.split_whitespace().enumerate().take_while(|&(at, word)| !is_comment(at, word));
    let words = Vec::from_iter(words.map(|(_, word)| word));
    let [frames, rest @ ..] = &words[..] else { return Ok(None) };
    let (first, last) = frames.split_once('-').unwrap_or((frames, frames));
    let frame = |text: &str| text.parse().ok().filter(|frame| (1..=LAST_FRAME).contains(frame));
    let (first, last) =
        frame(first).zip(frame(last)).filter(|(first, last)| first <= last).ok_or_else(|| {
            format!("`{frames}` is no frame from 1 to {LAST_FRAME}, and no range of them such as 5-20")
        })?;
    Ok(Some(Line { frames: first..=last, actions: actions(rest)? }))
}

fn actions(words: &[&str]) -> Result<Vec<Action>, String> {
    let verb = words.first().map(|verb| verb.to_lowercase()).unwrap_or_default();
    let strokes: &[bool] = match verb.split_once('-') {
        Some((_, "down")) => &[true],
        Some((_, "up")) => &[false],
        _ => &[true, false],
    };
    let press = |name: &str, names: &[&str], first: i32, at| {
        let (name, modifiers) = without_modifiers(name);
        let found = names.iter().position(|known| name.eq_ignore_ascii_case(known));
        let button = first + found.ok_or_else(|| format!("`{name}` is none of {}", names.join(", ")))? as i32;
        let strokes = strokes.iter().map(|&is_down| Action::Button { button, is_down, modifiers });
        Ok([Action::Move(at)].into_iter().chain(strokes).collect())
    };
    match (verb.as_str(), words.get(1..).unwrap_or_default()) {
        ("key" | "key-down" | "key-up", [name]) => {
            let (key, modifiers) = key(name)?;
            Ok(strokes.iter().map(|&is_down| Action::Key { key, is_down, modifiers }).collect())
        }
        ("click" | "mouse-down" | "mouse-up", [name, x, y]) => press(name, &BUTTONS, 0, pair(x, y)?),
        ("wheel", [name, x, y]) => press(name, &WHEEL, 3, pair(x, y)?),
        ("move", [x, y]) => Ok(vec![Action::Move(pair(x, y)?)]),
        ("menu", label @ [_, ..]) => Ok(vec![Action::Menu([label.join(" ")].into())]),
        ("resize", [width, height]) => match pair(width, height)? {
            size @ [1..=LONGEST_SIDE, 1..=LONGEST_SIDE] => Ok(vec![Action::Resize(size)]),
            _ => Err(format!("a window's sides are from 1 to {LONGEST_SIDE}")),
        },
        ("key" | "key-down" | "key-up", _) => Err(format!("write `{verb} KEY`, with one key")),
        ("click" | "mouse-down" | "mouse-up", _) => Err(format!("write `{verb} BUTTON X Y`")),
        ("wheel", _) => Err("write `wheel up X Y` or `wheel down X Y`".into()),
        ("move", _) => Err("write `move X Y`".into()),
        ("menu", _) => Err("write `menu LABEL`".into()),
        ("resize", _) => Err("write `resize WIDTH HEIGHT`".into()),
        _ => Err("after the frame comes key, key-down, key-up, click, mouse-down, mouse-up, move, wheel, \
                  menu or resize"
            .into()),
    }
}

fn pair(x: &str, y: &str) -> Result<[i32; 2], String> {
    let pixels = |text: &str| {
        text.parse::<i16>().map(i32::from).map_err(|_| format!("`{text}` is no number of pixels"))
    };
    Ok([pixels(x)?, pixels(y)?])
}

fn without_modifiers(mut name: &str) -> (&str, i32) {
    let leads =
        |name: &str, prefix: &str| name.get(..prefix.len()).is_some_and(|it| it.eq_ignore_ascii_case(prefix));
    let mut modifiers = 0;
    while let Some((prefix, bit)) = MODIFIERS.iter().find(|(prefix, _)| leads(name, prefix)) {
        (name, modifiers) = (&name[prefix.len()..], modifiers | bit);
    }
    (name, modifiers)
}

fn key(text: &str) -> Result<(Key, i32), String> {
    let (name, mut modifiers) = without_modifiers(text);
    if let &[character] = name.as_bytes() {
        if character.is_ascii_uppercase() {
            modifiers |= SHIFT;
        }
        let character = match character.is_ascii_alphabetic() {
            true if modifiers & CTRL != 0 => character & 0x1f,
            true if modifiers & SHIFT != 0 => character.to_ascii_uppercase(),
            _ => character,
        };
        return Ok((Key::Character(character), modifiers));
    }
    let name = name.to_lowercase();
    let character = CHARACTERS.iter().find(|row| row.0 == name).map(|row| Key::Character(row.1));
    let special = SPECIAL_KEYS.iter().position(|&known| known == name).map(|at| 100 + at as i32);
    let function = name.strip_prefix('f').and_then(|it| it.parse().ok()).filter(|it| (1..=12).contains(it));
    let key = character.or(special.or(function).map(Key::Special)).ok_or_else(|| {
        let names = Vec::from_iter(SPECIAL_KEYS.into_iter().chain(CHARACTERS.map(|row| row.0))).join(", ");
        format!("`{text}` is no key. Give one ASCII character, f1 to f12, or one of {names}")
    })?;
    Ok((key, modifiers))
}
