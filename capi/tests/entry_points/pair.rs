//! Runs scripts on glclassic and on the driver, side by side.

use std::ffi::c_void;

use glclassic::{
    Problem, Visual,
    testing::{Api, Difference, Driver, Offscreen, Tolerance},
};
use glclassic_capi::{gl::lookup, with_current};

use crate::{
    script::{self, Argument, Element, Function, MEMORY_BYTES, Memory, Word},
    template,
};

const SIZE: [u32; 2] = [48, 48];
const UNWRITTEN: u8 = 0xA5;

/// What the two sides disagree on.
pub type Verdict = Result<(), String>;

/// What a call gave.
pub struct Reply {
    pub result: i64,
    /// Not asked for within a primitive, where that is an error itself.
    pub error: u32,
    bytes: Vec<u8>,
    element: Option<Element>,
}

impl Reply {
    /// The numbers up to the last that was written.
    pub fn numbers(&self) -> Vec<f64> {
        let Some(element) = self.element else { return Vec::new() };
        self.bytes[..self.written().next_multiple_of(element.size)]
            .chunks(element.size)
            .map(|it| element.decode(it))
            .collect()
    }

    fn written(&self) -> usize {
        let chunks =
            self.bytes.chunks(256).rposition(|chunk| chunk != [UNWRITTEN; 256]).map_or(0, |last| last + 1);
        self.bytes[..chunks * 256].iter().rposition(|&byte| byte != UNWRITTEN).map_or(0, |last| last + 1)
    }
}

/// glclassic alone, through its C entry points.
pub struct Ours {
    pub gl: Offscreen,
    memory: Memory,
    /// Selection and feedback fill theirs in a later call.
    kept: Vec<Vec<u8>>,
}

/// The driver has no accumulation buffer.
fn visual() -> Visual {
    Visual { accum: false, ..Visual::default() }
}

/// # Safety
/// The addresses are those of the current context's functions, and the call keeps within its memory.
unsafe fn make(
    (function, arguments): &(&Function, Vec<Argument>),
    mut address: impl FnMut(&'static str) -> *const c_void,
    kept: &mut Vec<Vec<u8>>,
) -> Reply {
    let mut reply = Reply { result: 0, error: 0, bytes: Vec::new(), element: None };
    let mut results = 0;
    let words = Vec::from_iter(arguments.iter().map(|argument| match *argument {
        Argument::Given(word) => word,
        Argument::Results(element) => {
            if results == 0 {
                (reply.bytes, reply.element) = (vec![UNWRITTEN; MEMORY_BYTES], element);
            }
            // A call with several results has small ones, which share the memory.
            results += 1;
            Word::address(reply.bytes.as_mut_ptr().wrapping_add((results - 1) * 1024))
        }
    }));
    // SAFETY: the caller's promise.
    reply.result = unsafe { (function.call)(address(function.name), &words) };
    if matches!(function.name, "glSelectBuffer" | "glFeedbackBuffer") {
        kept.push(std::mem::take(&mut reply.bytes));
    }
    reply
}

impl Ours {
    pub fn new(api: Api) -> Self {
        Self {
            gl: Offscreen::open(api, SIZE, visual()).unwrap(),
            memory: Memory::default(),
            kept: Vec::new(),
        }
    }

    fn parse(&mut self, call: &str) -> (&'static Function, Vec<Argument>) {
        let tokens = script::tokens(call);
        let function = script::function(tokens[0].trim_start_matches('_'));
        assert_eq!(tokens.len() - 1, function.params.len(), "the arguments of {call}");
        let arguments =
            tokens[1..].iter().zip(function.params).map(|(token, param)| self.memory.argument(token, param));
        (function, arguments.collect())
    }

    /// Gives the reply to the script's last call, after checking that no other has failed.
    #[track_caller]
    pub fn run(&mut self, script: &str) -> Reply {
        let mut last: Option<Reply> = None;
        for call in script::calls(script) {
            assert_eq!(last.map_or(0, |reply| reply.error), 0, "the error before {call}");
            let call = self.parse(call);
            // SAFETY: scripts keep within their memory.
            let mut reply = with_current(&mut self.gl, || unsafe {
                make(&call, |name| lookup(name).unwrap(), &mut self.kept)
            });
            if !self.gl.raw_in_primitive() {
                // SAFETY: it takes no arguments.
                let ask =
                    || unsafe { (script::function("GetError").call)(lookup("glGetError").unwrap(), &[]) };
                reply.error = with_current(&mut self.gl, ask) as u32;
            }
            last = Some(reply);
        }
        last.expect("the script has a call")
    }

    /// The start of the newest buffer for selection or feedback.
    pub fn report(&self, kind: &str, count: usize) -> Vec<f64> {
        report(&self.kept, kind, count)
    }
}

fn report(kept: &[Vec<u8>], kind: &str, count: usize) -> Vec<f64> {
    kept.last().unwrap().chunks(4).take(count).map(|bytes| Element::named(kind).decode(bytes)).collect()
}

pub struct Pair {
    pub ours: Ours,
    driver: Driver,
    kept: Vec<Vec<u8>>,
    /// How far results may be apart, as a share of the number that stands for 1, in images.
    pub image_slack: f64,
}

impl Pair {
    pub fn new(api: Api) -> Self {
        let driver = Driver::open(SIZE, visual()).unwrap();
        Self { driver, ours: Ours::new(api), kept: Vec::new(), image_slack: 0.0 }
    }

    /// Our reply to one call, and the driver's.
    pub fn replies(&mut self, call: &str) -> [Reply; 2] {
        let ours = self.ours.run(call);
        let call = self.ours.parse(call);
        self.driver.activate();
        // SAFETY: the driver is current, and scripts keep within their memory.
        unsafe {
            let mut theirs = make(&call, |name| self.driver.function(name), &mut self.kept);
            if !self.ours.gl.raw_in_primitive() {
                if matches!(call.0.name, "glBindFramebuffer" | "glDeleteFramebuffers") {
                    self.driver.replace_window();
                }
                // Under GL_COMPILE_AND_EXECUTE the driver may stay within a primitive until the state changes.
                if call.0.name == "glEnd"
                    || ["Rect", "DrawArrays", "Elements"].iter().any(|it| call.0.name.contains(it))
                {
                    let nothing = [Word { int: 0, float: 0.0 }; 3];
                    (script::function("Translatef").call)(self.driver.function("glTranslatef"), &nothing);
                }
                theirs.error =
                    (script::function("GetError").call)(self.driver.function("glGetError"), &[]) as u32;
            }
            [ours, theirs]
        }
    }

    pub fn driver_report(&self, kind: &str, count: usize) -> Vec<f64> {
        report(&self.kept, kind, count)
    }

    /// Compares one call's replies. The result of a call that starts with `_` is left out.
    pub fn judge(&self, call: &str, [ours, theirs]: &[Reply; 2]) -> Verdict {
        if ours.error != theirs.error {
            return Err(format!("{call}: our error is {:#x}, the driver's {:#x}", ours.error, theirs.error));
        }
        if ours.result != theirs.result && !call.starts_with('_') {
            return Err(format!("{call}: we return {}, the driver {}", ours.result, theirs.result));
        }
        let Some(element) = ours.element.filter(|_| ours.bytes != theirs.bytes) else { return Ok(()) };
        if template::is_exception(&format!("result of {call}")) {
            return Ok(());
        }
        let is_image = call.starts_with("ReadPixels") || call.starts_with("GetTexImage");
        let [mut ours, mut theirs] = [ours, theirs].map(Reply::numbers);
        let count = ours.len().max(theirs.len());
        for numbers in [&mut ours, &mut theirs] {
            numbers.resize(count, element.decode(&[UNWRITTEN; 8][..element.size]));
        }
        // Floats have 24 bits, and a matrix product loses some. Integers of over 24 bits are scaled floats.
        let largest = theirs.iter().fold(1.0, |largest, number| number.abs().max(largest));
        let slack = match is_image {
            true => self.image_slack * element.one(),
            false if element.is_float => 1e-4 * largest,
            false if largest > f64::from(1 << 24) => 1e-6 * element.one(),
            false => 0.0,
        };
        let is_apart = |at: &usize| {
            ours[*at].to_bits() != theirs[*at].to_bits()
                && (ours[*at] - theirs[*at]).abs().total_cmp(&slack).is_gt()
        };
        (0..count).find(is_apart).map_or(Ok(()), |at| {
            let shown = at / 4 * 4..count.min(at / 4 * 4 + 8);
            Err(format!(
                "{call}: from number {}, we give {:?}, the driver {:?}",
                shown.start,
                &ours[shown.clone()],
                &theirs[shown.clone()]
            ))
        })
    }

    /// Stops at the first call that the sides disagree on.
    pub fn run(&mut self, script: &str) -> Verdict {
        script::calls(script).try_for_each(|call| {
            let replies = self.replies(call);
            self.judge(call, &replies)
        })
    }

    /// Runs a template's calls that must succeed, with one set of its choices.
    #[track_caller]
    pub fn set_up(&mut self, template: &str) {
        for call in script::calls(&template::any(template, &mut fastrand::Rng::with_seed(0))) {
            let errors = self.replies(call).map(|reply| reply.error);
            assert_eq!(errors, [0; 2], "{call}");
        }
    }

    /// Runs every script of a template, each to its end. `PICTURE` compares the pictures, which must
    /// show something.
    #[track_caller]
    pub fn check_all(&mut self, template: &str) {
        let mut failures = Vec::new();
        for script in template::all(template) {
            let verdicts = Vec::from_iter(script::calls(&script).map(|call| match call {
                "PICTURE" => self.compare_pictures(false),
                _ => self.run(call),
            }));
            let first = verdicts.into_iter().find_map(Result::err);
            failures.extend(first.map(|failure| {
                format!("{}\n    {failure}", Vec::from_iter(script::calls(&script)).join("; "))
            }));
        }
        failures.extend(self.check_host().err());
        assert_none(&failures);
    }

    pub fn compare_pictures(&mut self, may_be_blank: bool) -> Verdict {
        let difference =
            Difference::between(&self.ours.gl.image(), &self.driver.image(), Tolerance::default());
        let agree = difference.is_match() || may_be_blank && difference.differing == 0;
        if agree { Ok(()) } else { Err(format!("PICTURE: {difference}")) }
    }

    pub fn check_host(&mut self) -> Verdict {
        let refusal = self.ours.gl.take_diagnostics().into_iter().find(|it| it.problem == Problem::Host);
        refusal.map_or(Ok(()), |refusal| Err(format!("HOST: {refusal}")))
    }
}

#[track_caller]
pub fn assert_none(failures: &[String]) {
    assert!(
        failures.is_empty(),
        "{} differences:\n{}",
        failures.len(),
        failures[..failures.len().min(150)].join("\n")
    );
}

/// Checks every script of `template` on both kinds of host.
#[track_caller]
pub fn check(set_up: &str, image_slack: f64, template: &str) {
    for api in Api::ALL {
        let mut pair = Pair { image_slack, ..Pair::new(api) };
        pair.set_up(set_up);
        pair.check_all(template);
    }
}
