//! Asks a replay what the panes want to know, each thing once.

use std::rc::Rc;

use crate::{
    Gl,
    debug::{
        recording::SavedTexture,
        replay::{EditedFrame, FrameCost, FrameGeometry, History, Replayer, Shaders, StateSnapshot},
    },
};

/// A value that is made anew when its key changes.
pub(super) struct Memo<K, T>(Option<(K, Rc<T>)>);

impl<K, T> Default for Memo<K, T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq, T> Memo<K, T> {
    pub fn get(&mut self, key: K, make: impl FnOnce() -> T) -> Rc<T> {
        self.0.take_if(|(known, _)| *known != key);
        self.0.get_or_insert_with(|| (key, make().into())).1.clone()
    }
}

/// The version of a script, and how many of its calls are run.
pub(super) type Stop = (u64, usize);

#[derive(Default)]
pub(super) struct ReplayCache {
    snapshot: Memo<Stop, StateSnapshot>,
    whole_geometry: Memo<u64, FrameGeometry>,
    geometry: Memo<Stop, FrameGeometry>,
    history: Memo<(Stop, [i32; 2]), History>,
    textures: Memo<Stop, Vec<(u32, SavedTexture)>>,
    shaders: Memo<Stop, Shaders>,
    work: Memo<u64, FrameCost>,
}

/// A frame, stopped at a call.
pub(super) struct Replay<'a> {
    pub gl: &'a mut Gl,
    pub script: &'a EditedFrame,
    pub calls: usize,
    cache: &'a mut ReplayCache,
}

/// Asks a question where the calls stop.
pub(super) fn ask<T>(
    gl: &mut Gl,
    script: &EditedFrame,
    calls: usize,
    question: impl FnOnce(&mut Replayer) -> T,
) -> T {
    gl.with_replayer(|replayer| {
        replayer.run(script, calls);
        question(replayer)
    })
}

impl<'a> Replay<'a> {
    pub fn new(
        gl: &'a mut Gl,
        script: &'a EditedFrame,
        last: Option<usize>,
        cache: &'a mut ReplayCache,
    ) -> Self {
        Self { gl, script, calls: last.map_or(script.len(), |last| last + 1), cache }
    }

    pub fn stop(&self) -> Stop {
        (self.script.version, self.calls)
    }

    pub fn snapshot(&mut self) -> Rc<StateSnapshot> {
        self.cache.snapshot.get(self.stop(), || ask(self.gl, self.script, self.calls, Replayer::snapshot))
    }

    pub fn textures(&mut self) -> Rc<Vec<(u32, SavedTexture)>> {
        self.cache.textures.get(self.stop(), || ask(self.gl, self.script, self.calls, Replayer::textures))
    }

    pub fn shaders(&mut self) -> Rc<Shaders> {
        self.cache.shaders.get(self.stop(), || ask(self.gl, self.script, self.calls, Replayer::shaders))
    }

    pub fn work(&mut self) -> Rc<FrameCost> {
        self.cache.work.get(self.script.version, || self.gl.with_replayer(|it| it.work(self.script)))
    }

    /// The draws of all the frame, wherever it is stopped.
    pub fn whole_geometry(&mut self) -> Rc<FrameGeometry> {
        let script = self.script;
        self.cache
            .whole_geometry
            .get(script.version, || self.gl.with_replayer(|it| it.geometry(script, script.len())))
    }

    pub fn geometry(&mut self) -> Rc<FrameGeometry> {
        if self.calls == self.script.len() {
            return self.whole_geometry();
        }
        self.cache
            .geometry
            .get(self.stop(), || self.gl.with_replayer(|it| it.geometry(self.script, self.calls)))
    }

    /// That of a pixel of the framebuffer that is being drawn into.
    pub fn history(&mut self, pixel: [i32; 2]) -> Rc<History> {
        let (geometry, framebuffer) = (self.geometry(), self.snapshot().framebuffer);
        let make = |replayer: &mut Replayer| {
            replayer.history(self.script, self.calls, &geometry, framebuffer, pixel)
        };
        self.cache.history.get((self.stop(), pixel), || self.gl.with_replayer(make))
    }
}
