//! Asks a replay what the panes want to know, each thing once.

use std::rc::Rc;

use crate::{
    Gl,
    debug::{
        recording::SavedTexture,
        replay::{History, Moment, Replayer, Script, Shaders, Survey, Work},
    },
};

/// A value that is made anew when its key changes.
pub(super) struct Kept<K, T>(Option<(K, Rc<T>)>);

impl<K, T> Default for Kept<K, T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq, T> Kept<K, T> {
    pub fn get(&mut self, key: K, make: impl FnOnce() -> T) -> Rc<T> {
        self.0.take_if(|(known, _)| *known != key);
        self.0.get_or_insert_with(|| (key, make().into())).1.clone()
    }
}

/// The version of a script, and how many of its calls are run.
pub(super) type Stop = (u64, usize);

#[derive(Default)]
pub(super) struct Answers {
    moment: Kept<Stop, Moment>,
    whole_survey: Kept<u64, Survey>,
    survey: Kept<Stop, Survey>,
    history: Kept<(Stop, [i32; 2]), History>,
    textures: Kept<Stop, Vec<(u32, SavedTexture)>>,
    shaders: Kept<Stop, Shaders>,
    work: Kept<u64, Work>,
}

/// A frame, stopped at a call.
pub(super) struct Study<'a> {
    pub gl: &'a mut Gl,
    pub script: &'a Script,
    pub calls: usize,
    answers: &'a mut Answers,
}

/// Asks a question where the calls stop.
pub(super) fn ask<T>(
    gl: &mut Gl,
    script: &Script,
    calls: usize,
    question: impl FnOnce(&mut Replayer) -> T,
) -> T {
    gl.with_replayer(|replayer| {
        replayer.run(script, calls);
        question(replayer)
    })
}

impl<'a> Study<'a> {
    pub fn new(gl: &'a mut Gl, script: &'a Script, last: Option<usize>, answers: &'a mut Answers) -> Self {
        Self { gl, script, calls: last.map_or(script.len(), |last| last + 1), answers }
    }

    pub fn stop(&self) -> Stop {
        (self.script.version, self.calls)
    }

    pub fn moment(&mut self) -> Rc<Moment> {
        self.answers.moment.get(self.stop(), || ask(self.gl, self.script, self.calls, Replayer::moment))
    }

    pub fn textures(&mut self) -> Rc<Vec<(u32, SavedTexture)>> {
        self.answers.textures.get(self.stop(), || ask(self.gl, self.script, self.calls, Replayer::textures))
    }

    pub fn shaders(&mut self) -> Rc<Shaders> {
        self.answers.shaders.get(self.stop(), || ask(self.gl, self.script, self.calls, Replayer::shaders))
    }

    pub fn work(&mut self) -> Rc<Work> {
        self.answers.work.get(self.script.version, || self.gl.with_replayer(|it| it.work(self.script)))
    }

    /// The draws of all the frame, wherever it is stopped.
    pub fn whole_survey(&mut self) -> Rc<Survey> {
        let script = self.script;
        self.answers
            .whole_survey
            .get(script.version, || self.gl.with_replayer(|it| it.survey(script, script.len())))
    }

    pub fn survey(&mut self) -> Rc<Survey> {
        if self.calls == self.script.len() {
            return self.whole_survey();
        }
        self.answers
            .survey
            .get(self.stop(), || self.gl.with_replayer(|it| it.survey(self.script, self.calls)))
    }

    /// That of a pixel of the framebuffer that is being drawn into.
    pub fn history(&mut self, pixel: [i32; 2]) -> Rc<History> {
        let (survey, framebuffer) = (self.survey(), self.moment().framebuffer);
        let make =
            |replayer: &mut Replayer| replayer.history(self.script, self.calls, &survey, framebuffer, pixel);
        self.answers.history.get((self.stop(), pixel), || self.gl.with_replayer(make))
    }
}
