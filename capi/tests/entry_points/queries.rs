//! Every name of `glGet*`, and every enum in every place that takes one.

use std::{collections::BTreeSet, sync::LazyLock};

use glclassic::{consts::INVALID_ENUM, testing::Api};

use crate::{
    pair::{Ours, Pair, assert_none, check},
    random::steps,
    script::{self, ENUMS},
    template::{all, any, is_exception},
};

/// One name for each value.
fn enums() -> impl Iterator<Item = &'static str> {
    let mut seen = BTreeSet::new();
    ENUMS.iter().filter(move |(_, value)| seen.insert(*value)).map(|(name, _)| *name)
}

/// The names that we answer, and whose values GL decides.
fn state_names() -> &'static [&'static str] {
    static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let mut ours = Ours::new(Api::Core);
        let is_state = |name: &&str| ours.run(&format!("GetDoublev {name} _")).error == 0;
        enums().filter(|name| !is_exception(&format!("value of {name}"))).filter(is_state).collect()
    });
    &NAMES
}

/// Asks for all state.
pub fn state_queries() -> &'static [String] {
    static CALLS: LazyLock<Vec<String>> = LazyLock::new(|| {
        let mut calls = Vec::from_iter(state_names().iter().map(|name| format!("GetDoublev {name} ?")));
        calls.extend(all("$other_state"));
        for unit in all("$texture_unit") {
            calls.push(format!("ActiveTexture {unit}"));
            calls.extend(all("$unit_state"));
        }
        calls
    });
    &CALLS
}

#[test]
fn every_default_is_the_drivers_in_every_type() {
    assert!(state_names().len() > 250, "{:?}", state_names());
    let names = state_names().join("|");
    check(
        "PointParameterf POINT_SIZE_MAX 32",
        0.0,
        &format!("Get{{Boolean|Integer|Float|Double}}v {{{names}}} ?"),
    );
    check("", 0.0, "{$other_state|$unit_state}");
}

#[test]
fn values_convert_between_types() {
    check(
        "Color4f 0.25 0.5 1 0; Normal3f -1 0.5 0; TexCoord4f 1.6 -1.6 0.4 7; FogCoordf 2.7; Indexf 3.6;
        ClearColor 0.1 0.2 0.3 1; ClearAccum -1 -0.5 0 1; ClearDepth 0.3; DepthRange 0.25 0.75; AlphaFunc LESS 0.3;
        BlendColor 0.9 0 0.1 1; Fogfv FOG_COLOR [0.1 0.2 0.3 0.4]; Fogf FOG_END 7.7; LineWidth 2.6;
        PolygonOffset -1.7 0.2; PixelZoom -2.4 0.6; SampleCoverage 0.7 1; StencilFunc LESS 7 0x7f;
        LightModelfv LIGHT_MODEL_AMBIENT [0.5 0.25 0 1]; PointParameterf POINT_SIZE_MAX 32; WindowPos3f 3.7 9.2 0.9",
        0.0,
        &format!("Get{{Boolean|Integer|Float}}v {{{}}} ?", state_names().join("|")),
    );
}

/// Wherever a call takes an enum, it takes those that the driver takes, out of all that GL 2.1 has.
#[test]
fn every_enum_in_every_place() {
    let (mut rng, mut tried, mut failures) = (fastrand::Rng::with_seed(0), BTreeSet::new(), Vec::new());
    let mut pair = Pair::new(Api::Core);
    pair.set_up("$ground; PushAttrib ALL_ATTRIB_BITS; PushClientAttrib CLIENT_ALL_ATTRIB_BITS");
    let scripts =
        steps().into_iter().flat_map(|step| Vec::from_iter((0..40).map(|_| any(&step.template, &mut rng))));
    for call in scripts.filter(|script| !script.contains(';')) {
        let tokens = script::tokens(&call);
        let function = script::function(tokens[0].trim_start_matches('_'));
        if !function.params.contains(&"GLenum")
            || is_exception(&format!("all of {call}"))
            || !tried.insert(function.name)
        {
            continue;
        }
        for at in (1..tokens.len()).filter(|at| function.params[at - 1] == "GLenum") {
            for name in enums() {
                let mut tokens = tokens.clone();
                tokens[at] = name;
                let place = format!("{} {at} {name}", tokens[0]);
                if is_exception(&place) {
                    continue;
                }
                let errors = pair.replies(&tokens.join(" ")).map(|reply| reply.error);
                if errors == [0; 2] {
                    // These begin something that would get in the way of the next try.
                    for (start, end) in [
                        ("NewList", "EndList"),
                        ("BeginQuery", "EndQuery SAMPLES_PASSED"),
                        ("_RenderMode", "_RenderMode RENDER"),
                    ] {
                        if tokens[0] == start {
                            pair.set_up(end);
                        }
                    }
                }
                // Of several faults in one call, GL may name any.
                let both_refuse = errors[0] == INVALID_ENUM && errors[1] != 0;
                if errors[0] != errors[1] && !both_refuse {
                    failures.push(format!("{place}: {errors:x?} in {call}"));
                }
            }
        }
        pair.set_up(
            "PopAttrib; PopClientAttrib; PushAttrib ALL_ATTRIB_BITS; PushClientAttrib CLIENT_ALL_ATTRIB_BITS",
        );
    }
    assert!(tried.len() > 100, "{tried:?}");
    assert_none(&failures);
}
