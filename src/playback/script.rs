//! The text format of `run --events`.

use std::{ops::RangeInclusive, sync::Arc};

use glam::IVec2;

use crate::{
    files,
    glut::{Button, Event, Key, KeyCode, Modifiers, windows::MAX_SIDE},
};

/// The highest number of a frame.
pub const LAST_FRAME: u32 = 1_000_000;
const MAX_EVENTS: usize = 1_000_000;

const MODIFIERS: [(&str, Modifiers); 3] =
    [("shift+", Modifiers::SHIFT), ("ctrl+", Modifiers::CTRL), ("alt+", Modifiers::ALT)];
#[rustfmt::skip]
const KEYS: [(&str, Key); 16] = [
    ("left", Key::Left), ("up", Key::Up), ("right", Key::Right), ("down", Key::Down),
    ("page-up", Key::PageUp), ("page-down", Key::PageDown), ("home", Key::Home), ("end", Key::End),
    ("insert", Key::Insert), ("space", Key::Char(' ')), ("enter", Key::Enter), ("escape", Key::Escape),
    ("esc", Key::Escape), ("tab", Key::Char('\t')), ("backspace", Key::Backspace), ("delete", Key::Delete),
];
const BUTTONS: [(&str, Button); 3] =
    [("left", Button::Left), ("middle", Button::Middle), ("right", Button::Right)];
const WHEEL: [(&str, f32); 2] = [("up", 1.0), ("down", -1.0)];

/// Something that the script does in the user's place.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Input(Event, Modifiers),
    /// Labels with `>` between them, or an entry's value. There is one string for each encoding that the script may
    /// be in, and the likeliest comes first.
    Menu(Arc<[String]>),
    Resize([i32; 2]),
}

/// An action, and the frame that it comes before.
#[derive(Clone, Debug, PartialEq)]
pub struct ScriptEvent {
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

/// Returns the events sorted by frame, and within a frame in the order of their lines.
///
/// A script is too short to show its encoding for certain, so the program's menus decide what its labels mean.
pub fn parse_script(bytes: &[u8]) -> Result<Vec<ScriptEvent>, ScriptError> {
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
    let mut events = Vec::new();
    for Line { frames, actions } in lines {
        frames.for_each(|frame| {
            events.extend(actions.iter().map(|action| ScriptEvent { frame, action: action.clone() }))
        });
    }
    events.sort_by_key(|event| event.frame);
    Ok(events)
}

fn lines(text: &str) -> Result<Vec<Line>, ScriptError> {
    // A text file from DOS may end in Ctrl-Z.
    let text = text.strip_suffix('\x1a').unwrap_or(text).replace("\r\n", "\n");
    let (mut lines, mut count) = (Vec::new(), 0);
    for (index, text) in text.split(['\n', '\r']).enumerate() {
        let error = |reason| ScriptError { line: index + 1, reason };
        let Some(line) = line(text).map_err(error)? else { continue };
        count += line.frames.clone().count() * line.actions.len();
        if count > MAX_EVENTS {
            return Err(error(format!("there are more than {MAX_EVENTS} events")));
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
    let move_to = |x, y| {
        pair(x, y).map(|at| Action::Input(Event::MouseMove(IVec2::from(at).as_vec2()), Modifiers::empty()))
    };
    let press = |[down, up]: [Event; 2], modifiers| {
        strokes.iter().map(move |&is_down| Action::Input(if is_down { down } else { up }, modifiers))
    };
    match (verb.as_str(), words.get(1..).unwrap_or_default()) {
        ("key" | "key-down" | "key-up", [name]) => {
            let (key, modifiers) = key(name)?;
            Ok(press([Event::KeyDown(key), Event::KeyUp(key)], modifiers).collect())
        }
        ("click" | "mouse-down" | "mouse-up", [name, x, y]) => {
            let (moved, (button, modifiers)) = (move_to(x, y)?, one_of(name, &BUTTONS)?);
            Ok([moved]
                .into_iter()
                .chain(press([Event::MouseDown(button), Event::MouseUp(button)], modifiers))
                .collect())
        }
        ("wheel", [name, x, y]) => {
            let (moved, (notches, modifiers)) = (move_to(x, y)?, one_of(name, &WHEEL)?);
            Ok(vec![moved, Action::Input(Event::Wheel(notches), modifiers)])
        }
        ("move", [x, y]) => Ok(vec![move_to(x, y)?]),
        ("menu", label @ [_, ..]) => Ok(vec![Action::Menu([label.join(" ")].into())]),
        ("resize", [width, height]) => match pair(width, height)? {
            size @ [1..=MAX_SIDE, 1..=MAX_SIDE] => Ok(vec![Action::Resize(size)]),
            _ => Err(format!("a window's sides are from 1 to {MAX_SIDE}")),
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

fn names<T>(table: &[(&str, T)]) -> String {
    Vec::from_iter(table.iter().map(|row| row.0)).join(", ")
}

/// Looks up a name that may have modifiers before it.
fn one_of<T: Copy>(text: &str, table: &[(&str, T)]) -> Result<(T, Modifiers), String> {
    let (name, modifiers) = without_modifiers(text);
    let found = table.iter().find(|row| name.eq_ignore_ascii_case(row.0));
    found.map(|row| (row.1, modifiers)).ok_or_else(|| format!("`{name}` is none of {}", names(table)))
}

fn without_modifiers(mut name: &str) -> (&str, Modifiers) {
    let leads =
        |name: &str, prefix: &str| name.get(..prefix.len()).is_some_and(|it| it.eq_ignore_ascii_case(prefix));
    let mut modifiers = Modifiers::empty();
    while let Some((prefix, bit)) = MODIFIERS.iter().find(|(prefix, _)| leads(name, prefix)) {
        (name, modifiers) = (&name[prefix.len()..], modifiers | *bit);
    }
    (name, modifiers)
}

fn key(text: &str) -> Result<(Key, Modifiers), String> {
    let (name, mut modifiers) = without_modifiers(text);
    if let &[character] = name.as_bytes() {
        if character.is_ascii_uppercase() {
            modifiers |= Modifiers::SHIFT;
        }
        let character = match character.is_ascii_alphabetic() {
            true if modifiers.contains(Modifiers::CTRL) => character & 0x1f,
            true if modifiers.contains(Modifiers::SHIFT) => character.to_ascii_uppercase(),
            _ => character,
        };
        return Ok((KeyCode::Character(character).key(), modifiers));
    }
    let function =
        name.strip_prefix(['f', 'F']).and_then(|it| it.parse().ok()).filter(|it| (1..=12).contains(it));
    function.map(|number| (Key::F(number), modifiers)).or(one_of(text, &KEYS).ok()).ok_or_else(|| {
        format!("`{text}` is no key. Give one ASCII character, f1 to f12, or one of {}", names(&KEYS))
    })
}
