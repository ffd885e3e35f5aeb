//! Seeded sequences over every call, valid and invalid, also within primitives and display lists.

use std::collections::BTreeSet;

use fastrand::Rng;
use glclassic::{
    consts,
    testing::{Api, RgbaImage},
};

use crate::{
    pair::{Pair, assert_none},
    queries::state_queries,
    script::{self, FUNCTIONS},
    seeds::seeds,
    template::{self, any},
};

/// A line of `calls.txt`.
pub struct Step {
    pub marks: String,
    pub template: String,
}

pub fn steps() -> Vec<Step> {
    let step = |line: String| {
        line.split_once(' ').map(|(marks, rest)| Step { marks: marks.into(), template: rest.into() })
    };
    template::lines("calls.txt").into_iter().filter_map(step).collect()
}

/// The steps of evaluators, or all the others.
fn steps_of(evaluators: bool) -> Vec<Step> {
    let steps = steps().into_iter().filter(|step| step.marks.starts_with('e') == evaluators);
    steps.map(|step| Step { marks: step.marks.trim_start_matches('e').into(), ..step }).collect()
}

pub struct Generator {
    pub rng: Rng,
    pub steps: Vec<Step>,
    pub for_pictures: bool,
}

impl Generator {
    fn step(&mut self, wanted: impl Fn(&str) -> bool) -> String {
        let allowed = |step: &&Step| wanted(&step.marks) && !(self.for_pictures && step.marks.contains('~'));
        let step = self.rng.choice(Vec::from_iter(self.steps.iter().filter(allowed))).unwrap();
        let script = any(&step.template, &mut self.rng);
        if self.rng.u8(..8) == 0 && !script.contains(';') { self.spoil(&script) } else { script }
    }

    /// Makes one enum unknown, or one size negative.
    fn spoil(&mut self, call: &str) -> String {
        let mut tokens = script::tokens(call);
        let params = script::function(tokens[0].trim_start_matches('_')).params.iter().enumerate();
        let places = Vec::from_iter(params.filter(|(_, param)| matches!(**param, "GLenum" | "GLsizei")));
        // The driver does not check a coordinate's unit, and keeps the negative stride that it refuses.
        let is_checked = |param| {
            if param == "GLenum" { !call.starts_with("MultiTexCoord") } else { !call.contains("Pointer") }
        };
        if let Some((at, &param)) = self.rng.choice(places).filter(|(_, param)| is_checked(**param)) {
            tokens[at + 1] = if param == "GLenum" { "0x1234" } else { "-1" };
        }
        tokens.join(" ")
    }

    /// Pictures have only triangles: polygons that are not flat and convex may be drawn in any way.
    /// They start with a colour, as the driver drops the alpha of the one before once another comes.
    fn primitive(&mut self) -> String {
        let mut calls = vec![any(
            if self.for_pictures { "Begin $triangles; Color4f $rgba" } else { "Begin $mode" },
            &mut self.rng,
        )];
        for _ in 0..3 {
            let stray = self.rng.u8(..12) == 0;
            calls.push(self.step(|marks| if stray { marks == "-" } else { marks.contains('v') }));
            calls.push(any("Vertex3f $x $x $x", &mut self.rng));
        }
        calls.join("; ") + "; End"
    }

    pub fn sequence(&mut self, length: usize) -> Vec<String> {
        let mut sequence = Vec::new();
        while sequence.len() < length {
            match self.rng.u8(..40) {
                0 => {
                    let list = any("$list", &mut self.rng);
                    sequence.push(any(&format!("NewList {list} COMPILE{{|_AND_EXECUTE}}"), &mut self.rng));
                    sequence.extend(self.sequence(8));
                    sequence.extend(["EndList".into(), format!("CallList {list}")]);
                }
                1..5 => sequence.push(self.primitive()),
                _ => sequence.push(self.step(|_| true)),
            }
        }
        sequence
    }
}

/// Whether the driver can judge a call.
fn can_be_judged(call: &str, in_primitive: bool, open_list: i32) -> bool {
    let tokens = script::tokens(call);
    let starts_with = |prefixes: &str| prefixes.split(' ').any(|prefix| call.starts_with(prefix));
    match (tokens[0], in_primitive) {
        ("Begin" | "End" | "Vertex3f", true) => true,
        // GL does not say what a vertex outside a primitive does.
        (_, false) if starts_with("Vertex2 Vertex3 Vertex4 ArrayElement EvalCoord EvalPoint") => false,
        // The driver's list compiler garbles, or crashes on, primitives whose vertices differ in kind.
        (_, true) if open_list != 0 => false,
        // The driver answers queries here, and refuses a list's whole primitives instead of their glBegin.
        (_, true) => {
            !starts_with("GetLight GetMaterial CallLists") && (tokens[0] != "CallList" || tokens[1] == "5000")
        }
        // A list that reaches itself twice would run for ever, so lists call only those with smaller names.
        ("CallList", _) => open_list == 0 || tokens[1].parse().is_ok_and(|name: i32| name < open_list),
        ("CallLists", _) => open_list == 0,
        // The driver's lists garble the first, record the second, and crash on or drop a negative size.
        _ if open_list != 0 && (starts_with("TexParameteriv") || call.contains("PROXY_TEXTURE_CUBE_MAP")) => {
            false
        }
        _ if starts_with("Bitmap Prioritize Compressed") => open_list == 0 || !tokens.contains(&"-1"),
        // The driver records no error for a call of no draws, or of fewer.
        _ if starts_with("MultiDraw") => open_list == 0 || !matches!(tokens.last(), Some(&("0" | "-1"))),
        // The driver takes a proxy of negative size for one that is too large.
        _ => !(call.contains("PROXY") && call.contains(" -1")),
    }
}

/// Gives the picture, if the sides agree.
fn run(api: Api, sequence: &[String], for_pictures: bool) -> Result<RgbaImage, String> {
    let mut pair = Pair::new(api);
    pair.set_up("$ground");
    let mut open_list = 0;
    for step in sequence {
        for call in script::calls(step) {
            if !can_be_judged(call, step.starts_with("Begin "), open_list) {
                continue;
            }
            let replies = pair.replies(call);
            // Of several faults in one call, GL may name any.
            let has_several = call.contains("0x1234")
                || call.contains(" -1")
                || ["TexSubImage", "Compressed", "NewList 0", "CallList"].iter().any(|it| call.contains(it));
            if !(has_several && replies.iter().all(|reply| reply.error != 0)) {
                pair.judge(call, &replies)?;
            }
            let gl = &mut pair.ours.gl;
            if call.contains("List") && !gl.raw_in_primitive() {
                open_list = gl.get(consts::LIST_INDEX).int();
            }
        }
        // Arrays leave the current values undefined. Evaluators do not, but the driver spoils them.
        if ["DrawArrays", "Elements", "Eval"].iter().any(|it| step.contains(it)) {
            pair.run(&any("$currents", &mut Rng::with_seed(0)))?;
            // Until it is asked, the driver leaves the materials that follow the colour as the arrays had them.
            pair.run("GetMaterialfv FRONT AMBIENT ?")?;
        }
    }
    pair.run("EndList; _RenderMode RENDER")?;
    if for_pictures {
        pair.compare_pictures(true)?;
    }
    state_queries().iter().try_for_each(|call| pair.run(call))?;
    pair.check_host().map(|()| pair.ours.gl.image())
}

/// Drops the steps that the failure does not need.
pub fn shrink<T>(
    mut sequence: Vec<String>,
    mut failure: String,
    run: impl Fn(&[String]) -> Result<T, String>,
) -> String {
    let mut stride = sequence.len();
    while stride > 1 {
        stride = stride.div_ceil(2);
        for start in (0..sequence.len()).step_by(stride).rev() {
            let mut shorter = sequence.clone();
            shorter.drain(start..sequence.len().min(start + stride));
            if let Err(other) = run(&shorter)
                && other.split(':').next() == failure.split(':').next()
            {
                (sequence, failure) = (shorter, other);
            }
        }
    }
    format!("{}\n    {failure}", sequence.join("\n"))
}

fn check_sequences(usual_seeds: std::ops::Range<u64>, length: usize, for_pictures: bool, evaluators: bool) {
    let seeds = seeds(usual_seeds);
    let (mut failures, mut blank) = (Vec::new(), 0);
    for seed in seeds.clone() {
        let api = Api::ALL[seed as usize % 2];
        let sequence = Generator { rng: Rng::with_seed(seed), steps: steps_of(evaluators), for_pictures }
            .sequence(length);
        let run = |sequence: &[String]| run(api, sequence, for_pictures);
        match run(&sequence) {
            Ok(picture) => blank += usize::from(picture.pixels().all(|pixel| *pixel == picture[(0, 0)])),
            Err(failure) => {
                failures.push(format!("seed {seed} on {api:?}: {}", shrink(sequence, failure, run)))
            }
        }
    }
    assert_none(&failures);
    assert!(!for_pictures || blank * 4 <= seeds.count(), "{blank} pictures are blank, and prove nothing");
}

#[test]
fn sequences_give_the_drivers_errors_and_state() {
    check_sequences(0..24, 300, false, false);
}

#[test]
fn sequences_of_evaluators_give_the_drivers_errors_and_state() {
    check_sequences(0..8, 100, false, true);
}

#[test]
fn sequences_give_the_drivers_picture() {
    check_sequences(0..24, 120, true, false);
}

#[test]
fn the_steps_cover_every_call_that_is_built() {
    let mut rng = Rng::with_seed(0);
    let mut missing = BTreeSet::from_iter(FUNCTIONS.iter().map(|function| &function.name["gl".len()..]));
    missing.remove("Begin");
    for step in steps() {
        for _ in 0..500 {
            for call in script::calls(&any(&step.template, &mut rng)) {
                missing.remove(script::tokens(call)[0].trim_start_matches('_'));
            }
        }
    }
    // A random sequence would hardly ever link a program, so these calls have scripts of their own.
    for script in crate::programs::scripts().iter().flat_map(|(set_up, checks)| [set_up, checks]) {
        for call in template::all(script).iter().flat_map(|script| script::calls(script)) {
            missing.remove(script::tokens(call)[0].trim_start_matches('_'));
        }
    }
    assert_eq!(missing, BTreeSet::new());
}
