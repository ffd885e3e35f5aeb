//! The input that is tried on a solution whose assignment names none.

use crate::words::tr;

const MOST_KEYS: usize = 24;
/// One press often moves a thing by less than right programs differ. Five undo no switch, no cycle of three and no turn by 30°.
const PRESSES: usize = 5;

/// Events that all come before one frame.
#[derive(Clone, Default)]
pub struct Probe {
    events: Vec<String>,
    /// As in "5 presses of the key d".
    pub words: String,
}

impl Probe {
    pub fn then(&self, next: &Self) -> Self {
        let words = if self.events.is_empty() {
            next.words.clone()
        } else {
            tr!("input-then", first = &self.words, next = &next.words)
        };
        Self { events: [&self.events[..], &next.events].concat(), words }
    }

    pub fn script(&self, frame: u32) -> String {
        self.events.iter().map(|event| format!("{frame} {event}\n")).collect()
    }
}

/// What the program with this source text may react to, in a window of this size.
pub fn candidates(source: &str, [width, height]: [usize; 2]) -> Vec<Probe> {
    let has = |words: &str| source.contains(words);
    let letters = ('a'..='z').chain('A'..='Z').chain(('!'..='~').filter(|it| !it.is_alphabetic()));
    let letters = letters.filter(|it| has("glutKeyboard") && has(&format!("'{it}'"))).map(String::from);
    let named = [("space", "' '"), ("space", "case 32"), ("enter", "'\\r'"), ("enter", "case 13")];
    let named = named.into_iter().filter(|it| has("glutKeyboard") && has(it.1)).map(|it| it.0.to_owned());
    let special = "left right up down page-up page-down home end insert".split(' ').map(String::from);
    let special = special.chain((1..=12).map(|it| format!("f{it}")));
    let special = special.filter(|it| has(&format!("GLUT_KEY_{}", it.to_uppercase().replace('-', "_"))));
    let key = |key: String| Probe {
        events: vec![format!("key {key}"); PRESSES],
        words: tr!("input-key", key = key, count = PRESSES),
    };
    let mut probes = Vec::from_iter(special.chain(named).chain(letters).take(MOST_KEYS).map(key));

    let places =
        [[2, 7], [4, 2], [7, 3], [8, 8]].map(|[x, y]| format!("{} {}", width * x / 10, height * y / 10));
    if has("glutMouseFunc") {
        probes.push(Probe {
            events: places.iter().map(|at| format!("click left {at}")).collect(),
            words: tr!("input-clicks"),
        });
    }
    if has("glutMouseFunc") && !has("glutAttachMenu") {
        probes.push(Probe {
            events: vec![format!("click right {}", places[2])],
            words: tr!("input-right-click"),
        });
    }
    if has("glutMotionFunc") {
        let events = vec![
            format!("mouse-down left {}", places[1]),
            format!("move {}", places[2]),
            format!("mouse-up left {}", places[2]),
        ];
        probes.push(Probe { events, words: tr!("input-drag") });
    }
    probes
}
