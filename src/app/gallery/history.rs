//! The set-up that each scene was left in, and the changes that can be undone.

use std::{collections::HashMap, fs, path::PathBuf};

use egui::{Event, InputState};

use crate::app::{Entry, Setup, knobs::Stored};

const MOST_CHANGES: usize = 200;
/// Keys and notches of the wheel that follow within so many seconds are one change.
const PAUSE: f64 = 0.6;

/// A set-up to go back or forward to.
pub(super) struct Change {
    pub setup: Setup,
    /// Whether the scene must start again for it, since it need not name every knob.
    pub restarts: bool,
}

#[derive(Default)]
struct Scene {
    setup: Option<Setup>,
    undo: Vec<Change>,
    redo: Vec<Change>,
    /// Whether the user has changed it, and whether that is yet to be written.
    is_changed: bool,
    is_unwritten: bool,
    /// Only what has left its default is written, so that a default that is edited in the source takes effect.
    moved_knobs: Stored,
    has_moved_camera: bool,
}

impl Scene {
    fn note_moves(&mut self, from: &Setup, to: &Setup) {
        self.moved_knobs.add_changes(&from.knobs, &to.knobs);
        self.has_moved_camera |= !to.cameras.is_empty() && from.cameras != to.cameras;
    }
}

#[derive(Default)]
pub(super) struct History {
    scenes: HashMap<String, Scene>,
    /// Where set-ups outlast the window.
    pub folder: Option<PathBuf>,
    /// Whether the scene's set-up is that of its last frame, so that a difference from it is an edit.
    is_settled: bool,
    /// Whether the present gesture has its entry in `undo`.
    is_recorded: bool,
    last_input: f64,
    /// The knobs that moved by themselves in the last frame without input, as those of an animation do.
    drifting: Stored,
    /// The same for cameras and points.
    view_drifts: bool,
}

impl History {
    fn path(&self, entry: &Entry) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(entry.name.replace('/', "_") + ".toml"))
    }

    fn scene(&mut self, name: &str) -> &mut Scene {
        self.scenes.entry(name.into()).or_default()
    }

    /// The set-up that a scene was left in, in this window or an earlier one.
    pub fn recall(&mut self, entry: &Entry) -> Result<Setup, String> {
        let (path, default) = (self.path(entry), Setup::of(&entry.name));
        let scene = self.scene(&entry.name);
        if let Some(path) = path.filter(|path| scene.setup.is_none() && path.exists()) {
            let stored = Setup { scene: entry.name.clone(), ..Setup::read(path)? };
            scene.note_moves(&default, &stored);
            return Ok(stored);
        }
        Ok(scene.setup.clone().unwrap_or(default))
    }

    /// Notes that a scene is starting again from its defaults, with this set-up on top. A set-up that is only being shown, such as
    /// a slide, leaves the stored one alone until the user changes something.
    pub fn replace(&mut self, before: Setup, setup: &Setup, is_only_shown: bool) {
        self.record(Change { setup: before, restarts: true });
        let scene = self.scene(&setup.scene);
        (scene.moved_knobs, scene.has_moved_camera) = Default::default();
        scene.note_moves(&Setup::default(), setup);
        (scene.is_changed, scene.is_unwritten) = (!is_only_shown, !is_only_shown);
    }

    /// Says that the scene is about to show this set-up, which is no edit.
    pub fn expect(&mut self, setup: &Setup) {
        self.scene(&setup.scene).setup = Some(setup.clone());
        self.is_settled = false;
    }

    fn record(&mut self, change: Change) {
        let scene = self.scene(&change.setup.scene);
        scene.undo.drain(..scene.undo.len().saturating_sub(MOST_CHANGES - 1));
        scene.undo.push(change);
        (scene.redo, scene.is_changed, scene.is_unwritten) = (Vec::new(), true, true);
    }

    /// Whether there is something to undo, and to redo.
    pub fn can_travel(&mut self, entry: &Entry) -> [bool; 2] {
        let scene = self.scene(&entry.name);
        [!scene.undo.is_empty(), !scene.redo.is_empty()]
    }

    /// Takes a step back or forward, and returns where that leads.
    pub fn travel(&mut self, entry: &Entry, back: bool) -> Option<Change> {
        self.is_recorded = false;
        let scene = self.scene(&entry.name);
        let now = scene.setup.clone()?;
        let (from, to) =
            if back { (&mut scene.undo, &mut scene.redo) } else { (&mut scene.redo, &mut scene.undo) };
        let change = from.pop()?;
        to.push(Change { setup: now.clone(), restarts: change.restarts });
        scene.note_moves(&now, &change.setup);
        (scene.is_changed, scene.is_unwritten) = (true, true);
        Some(change)
    }

    /// Takes the set-up that a frame has ended in. It returns whether that is due to be written.
    pub fn observe(&mut self, input: &InputState, now: Setup) -> bool {
        let starts = |event: &Event| {
            matches!(event, Event::PointerButton { pressed: true, .. } | Event::AccessKitActionRequest(_))
        };
        let acts = |event: &Event| {
            !matches!(event, Event::PointerMoved(_) | Event::MouseMoved(_) | Event::PointerGone)
        };
        let is_dragging = input.pointer.any_down() || input.pointer.any_released();
        let has_input = is_dragging || input.events.iter().any(acts) || !input.raw.dropped_files.is_empty();
        self.is_recorded &=
            !input.events.iter().any(starts) && (is_dragging || input.time - self.last_input < PAUSE);
        if has_input {
            self.last_input = input.time;
        }

        let before = self.scene(&now.scene).setup.replace(now.clone());
        if let Some(before) = before.filter(|_| self.is_settled) {
            let mut moved = Stored::default();
            moved.add_changes(&before.knobs, &now.knobs);
            let is_animated = !has_input && now.time != before.time;
            self.scene(&now.scene).note_moves(&before, &now);
            let view_moved = (&before.cameras, &before.points) != (&now.cameras, &now.points);
            let is_edited = moved.iter().any(|(name, _)| self.drifting.get(name).is_none())
                || (view_moved && !self.view_drifts)
                || before.overrides != now.overrides;
            // A file dialog answers in a frame without input.
            if is_animated && moved.paths.is_empty() {
                (self.drifting, self.view_drifts) = (moved, view_moved);
            } else if is_edited && !std::mem::replace(&mut self.is_recorded, true) {
                self.record(Change { setup: before, restarts: false });
            } else if is_edited {
                self.scene(&now.scene).is_unwritten = true;
            }
        }
        self.is_settled = true;
        self.scene(&now.scene).is_unwritten && !input.pointer.any_down()
    }

    /// Writes a scene's set-up, if the user has changed it.
    pub fn store(&mut self, entry: &Entry) -> Result<(), String> {
        let path = self.path(entry);
        let scene = self.scene(&entry.name);
        scene.is_unwritten = false;
        let (Some(path), Some(setup), true) = (path, &scene.setup, scene.is_changed) else { return Ok(()) };
        let mut setup = setup.clone();
        for table in [&mut setup.knobs.values, &mut setup.knobs.paths] {
            table.retain(|name, _| scene.moved_knobs.get(name).is_some());
        }
        setup.cameras.retain(|_| scene.has_moved_camera);
        let write = || fs::create_dir_all(path.parent().unwrap_or(&path)).and_then(|()| setup.write(&path));
        write().map_err(|error| format!("{}: {error}", path.display()))
    }
}
