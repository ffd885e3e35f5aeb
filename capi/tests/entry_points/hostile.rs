//! Sequences with arguments that no program should pass, on glclassic alone: the driver does not survive them all.
//! Each call may give an error or do nothing, but must neither panic nor hand the host something wrong.

use std::{cell::Cell, sync::Once};

use fastrand::Rng;
use glclassic::{Problem, testing::Api};

use crate::{
    pair::{Ours, assert_none},
    programs,
    random::{self, Generator, Step},
    script::{self, ENUMS},
    seeds::seeds,
    template::any,
};

/// What the sequences for the driver leave out: draws that are large enough for the host to read the arrays itself.
const MORE_STEPS: [&str; 3] = [
    "DrawArrays $mode <0 8> <40 300>",
    "DrawElements $mode <40 1500> UNSIGNED_BYTE noise$seed",
    "BindBuffer ARRAY_BUFFER $object; BufferData ARRAY_BUFFER 8000 FLOAT$seed STATIC_DRAW; VertexPointer 3 FLOAT 0 0; \
     BindBuffer ARRAY_BUFFER 0; EnableClientState VERTEX_ARRAY",
];

thread_local! {
    /// The entry points catch panics, so only the hook sees them.
    static PANICKED: Cell<bool> = const { Cell::new(false) };
}

fn watch_for_panics() {
    static HOOKED: Once = Once::new();
    HOOKED.call_once(|| {
        let usual = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |info| {
            PANICKED.set(true);
            usual(info);
        }));
    });
}

/// Spoils one argument. The call still keeps C's side of the contract: it names no memory that is not there.
fn spoil(call: &str, rng: &mut Rng) -> String {
    let mut tokens = Vec::from_iter(script::tokens(call).into_iter().map(String::from));
    let params = script::function(tokens[0].trim_start_matches('_')).params;
    let Some((at, &param)) = rng.choice(params.iter().enumerate()) else { return call.into() };
    let mentions = |words: &str| words.split(' ').any(|word| call.contains(word));
    if mentions("ELEMENT_ARRAY_BUFFER") {
        // Left bound, its bytes would be read as wider indices, which lie past the arrays.
        return call.into();
    }
    // These say where later calls read, or which indices they take for real.
    let places_memory = mentions("PixelStore DrawArrays ArrayElement Elements BindBuffer");
    let wild = "{NaN|inf|-inf|3e38|-3e38|1e-42|0}";
    let template = match param {
        "GLenum" if places_memory => "0x1234".into(),
        "GLenum" => ENUMS[rng.usize(..ENUMS.len())].1.to_string(),
        _ if places_memory && !param.starts_with('*') => "{-1|-2147483648|0}".into(),
        "GLfloat" | "GLdouble" => wild.into(),
        "*const GLfloat" | "*const GLdouble" if tokens[at + 1].starts_with('[') => {
            format!("[{}]", format!("{{{wild}|1|0.5}} ").repeat(16))
        }
        _ if param.starts_with('*') => "0".into(),
        _ => {
            let pointers = params.iter().enumerate().filter(|(_, param)| param.starts_with('*'));
            pointers.for_each(|(at, _)| tokens[at + 1] = "0".into());
            "{-1|-2147483648|2147483647|65537|0}".into()
        }
    };
    tokens[at + 1] = any(&template, rng);
    tokens.join(" ")
}

fn sequence(seed: u64) -> Vec<String> {
    let mut steps = random::steps();
    for step in &mut steps {
        step.marks = step.marks.trim_start_matches('e').into();
    }
    let (set_up, checks) = Rng::with_seed(seed).choice(programs::scripts()).unwrap();
    let more = MORE_STEPS.iter().copied().cycle().take(12).chain([&*checks, "UseProgram {0|2}"]);
    steps.extend(more.map(|template| Step { marks: "-".into(), template: template.into() }));
    let mut generator = Generator { rng: Rng::with_seed(seed), steps, for_pictures: false };
    let script = generator.sequence(400).join(";");
    let rng = &mut generator.rng;
    let start = [any("$ground", rng), set_up, any("UseProgram {0|0|2}", rng)].join(";");
    let spoilt =
        script::calls(&script).map(|call| if rng.u8(..5) == 0 { spoil(call, rng) } else { call.into() });
    script::calls(&start).map(String::from).chain(spoilt).collect()
}

fn run(api: Api, calls: &[String]) -> Result<(), String> {
    let mut ours = Ours::new(api);
    for call in calls.iter().map(String::as_str).chain(["End", "EndList", "Finish"]) {
        ours.run(call);
        if PANICKED.take() {
            return Err(format!("PANIC: in {call}"));
        }
    }
    let refusal = ours.gl.take_diagnostics().into_iter().find(|it| it.problem == Problem::Host);
    refusal.map_or(Ok(()), |refusal| Err(format!("HOST: {refusal}")))
}

#[test]
fn wild_arguments_give_an_error_or_nothing() {
    watch_for_panics();
    let mut failures = Vec::new();
    for seed in seeds(0..8) {
        // A crash leaves no other trace.
        println!("seed {seed}");
        let (api, calls) = (Api::ALL[seed as usize % 2], sequence(seed));
        if let Err(failure) = run(api, &calls) {
            failures.push(format!(
                "seed {seed} on {api:?}: {}",
                random::shrink(calls, failure, |calls| run(api, calls))
            ));
        }
    }
    assert_none(&failures);
}

#[test]
fn mipmaps_are_derived_over_a_level_of_another_format() {
    let script = "TexImage1D TEXTURE_1D 0 RGBA 8 0 RGBA UNSIGNED_BYTE noise1; CopyTexImage1D TEXTURE_1D 2 RGB8 9 35 3 0
        GenerateMipmap TEXTURE_1D; TexSubImage1D TEXTURE_1D 1 0 4 BGR UNSIGNED_SHORT noise2";
    for api in Api::ALL {
        assert_eq!(run(api, &Vec::from_iter(script::calls(script).map(String::from))), Ok(()));
    }
}
