//! The lecture that is being made or given, and its pane.

use std::{
    fs,
    ops::Range,
    path::{Path, PathBuf},
};

use egui::{Align, Button, Layout, ScrollArea, TextEdit, Ui};

use super::{Gallery, Notice, export::unused};
use crate::{
    Gl,
    app::{Knobs, Lesson, Setup, setup::Document},
    ui::{widgets, words::tr},
};

#[derive(Default)]
pub(super) struct Lecture {
    pub slides: Vec<Setup>,
    /// The slide that was shown last, and whether it still is.
    pub current: Option<usize>,
    pub is_on_show: bool,
    /// The file that it was read from or last saved to, and what that held then.
    path: Option<PathBuf>,
    saved: Option<Vec<u8>>,
    is_unsaved: bool,
    /// The file that holds it for as long as it is unsaved.
    draft: Option<PathBuf>,
    /// What this window has last seen in that file. Another window may write there too.
    drafted: Option<Vec<u8>>,
    /// The slides that were removed or replaced, each with its place.
    removed: Vec<(usize, Setup)>,
}

enum Edit {
    Show(usize),
    Retitled,
    Add,
    Replace(usize),
    Remove(usize),
    SwapWithNext(usize),
    BringBack,
}

impl Lecture {
    /// Takes up the unsaved lecture in a folder, and keeps it there from now on.
    pub fn keep_in(&mut self, folder: &Path) -> Result<(), String> {
        let draft = folder.join("lecture.toml");
        if draft.exists()
            && let Document::Lecture(slides) = Document::require(&draft)?
        {
            (self.slides, self.is_unsaved) = (slides, true);
        }
        (self.drafted, self.draft) = (fs::read(&draft).ok(), Some(draft));
        Ok(())
    }

    /// The draft's file, unless another window has written it since.
    fn own_draft(&self) -> Option<&PathBuf> {
        self.draft
            .as_ref()
            .filter(|draft| fs::read(draft).ok().is_none_or(|bytes| Some(bytes) == self.drafted))
    }

    /// Writes the unsaved slides to a file that no window takes up, and says where.
    fn set_aside(&self, notice: &mut Notice) -> Option<PathBuf> {
        let aside = unused(self.draft.as_ref()?.parent()?, "unsaved-lecture", "toml");
        Setup::write_lecture(&self.slides, &aside).ok()?;
        notice.warn(tr!("lecture-set-aside", path = aside.display().to_string()));
        Some(aside)
    }

    fn note_change(&mut self, notice: &mut Notice) {
        self.is_unsaved = true;
        if self.own_draft().is_none() {
            self.draft = self.set_aside(notice);
        }
        let Some(draft) = &self.draft else { return };
        let folder = draft.parent().unwrap_or(draft);
        match fs::create_dir_all(folder).and_then(|()| Setup::write_lecture(&self.slides, draft)) {
            Ok(()) => self.drafted = fs::read(draft).ok(),
            Err(error) => {
                notice.warn(tr!("lecture-not-stored", error = format!("{}: {error}", draft.display())))
            }
        }
    }

    fn note_saved(&mut self, path: Option<PathBuf>) {
        self.own_draft().filter(|&draft| Some(draft) != path.as_ref()).map(fs::remove_file);
        self.saved = path.as_ref().and_then(|path| fs::read(path).ok());
        (self.path, self.is_unsaved) = (path, false);
    }

    /// Takes other slides, and returns whether it could do so without losing unsaved ones.
    pub fn replace(&mut self, slides: Vec<Setup>, path: Option<&Path>, notice: &mut Notice) -> bool {
        if self.is_unsaved && !self.slides.is_empty() && self.set_aside(notice).is_none() {
            notice.warn(tr!("save-lecture-first"));
            return false;
        }
        (self.slides, self.current, self.removed) = (slides, None, Vec::new());
        self.note_saved(path.map(PathBuf::from));
        true
    }

    fn save(&mut self, mut path: PathBuf) -> Result<(), String> {
        if path.extension().is_none_or(|ending| !ending.eq_ignore_ascii_case("toml")) {
            path.add_extension("toml");
        }
        // A typed name gets no question from a dialog, and the lecture's own file may have been edited meanwhile.
        if path.exists() && (self.saved.is_none() || fs::read(&path).ok() != self.saved) {
            return Err(tr!("file-exists", path = path.display().to_string()));
        }
        Setup::write_lecture(&self.slides, &path).map_err(|error| format!("{}: {error}", path.display()))?;
        self.note_saved(Some(path));
        Ok(())
    }

    fn slide_rows(&mut self, ui: &mut Ui, visible: Range<usize>) -> Option<Edit> {
        let (count, mut edit) = (self.slides.len(), None);
        for (index, slide) in visible.clone().zip(&mut self.slides[visible]) {
            let buttons = [
                ("×", tr!("remove"), Some(Edit::Remove(index))),
                ("↓", tr!("move-down"), (index + 1 < count).then_some(Edit::SwapWithNext(index))),
                ("↑", tr!("move-up"), index.checked_sub(1).map(Edit::SwapWithNext)),
                ("↻", tr!("replace-slide"), Some(Edit::Replace(index))),
            ];
            let number = index + 1;
            let row = |ui: &mut Ui| {
                for (sign, hint, action) in buttons {
                    let button = ui.add_enabled(action.is_some(), Button::new(sign).small());
                    if button.accessible_name(format!("{hint} {number}")).on_hover_text(hint).clicked() {
                        edit = action;
                    }
                }
                let title = TextEdit::singleline(&mut slide.title)
                    .hint_text(&slide.scene)
                    .desired_width(f32::INFINITY);
                if ui.add(title).accessible_name(tr!("slide-title", number = number)).changed() {
                    edit = Some(Edit::Retitled);
                }
            };
            let shown = ui.horizontal(|ui| {
                let button = Button::selectable(self.current == Some(index), number.to_string())
                    .frame_when_inactive(true);
                let button = ui
                    .add(button.min_size([30.0, 0.0].into()))
                    .accessible_name(tr!("slide", number = number));
                ui.with_layout(Layout::right_to_left(Align::Center), row);
                button.clicked()
            });
            edit = edit.or(shown.inner.then_some(Edit::Show(index)));
        }
        edit
    }
}

impl Gallery {
    pub(super) fn lecture_pane(&mut self, ui: &mut Ui, gl: &Gl) {
        let mut edit = None;
        widgets::title(ui, &tr!("lecture"), |ui| {
            edit = ui
                .button(tr!("add-slide"))
                .on_hover_text(tr!("add-slide-hint"))
                .clicked()
                .then_some(Edit::Add);
            if !self.lecture.slides.is_empty() && ui.button(tr!("close-lecture")).clicked() {
                self.lecture.replace(Vec::new(), None, &mut self.notice);
            }
            if !self.lecture.removed.is_empty() && ui.button(tr!("undo-slides")).clicked() {
                edit = Some(Edit::BringBack);
            }
        });
        self.lecture_file(ui);
        ui.separator();
        if self.lecture.slides.is_empty() {
            ui.weak(tr!("no-slides"));
        }
        let (height, count) = (ui.spacing().interact_size.y, self.lecture.slides.len());
        let rows = ScrollArea::vertical()
            .show_rows(ui, height, count, |ui, visible| self.lecture.slide_rows(ui, visible));
        if let Some(edit) = rows.inner.or(edit) {
            self.edit_lecture(edit, gl);
        }
    }

    fn lecture_file(&mut self, ui: &mut Ui) {
        let (mut opened, mut target) = (None, None);
        Knobs::show(ui, |knobs| {
            knobs.file(&tr!("open-lecture"), &mut opened, &["toml", "png"]);
            knobs.save_as(&tr!("save-lecture-as"), &mut target, "toml");
        });
        ui.horizontal(|ui| {
            let Lecture { path, is_unsaved, .. } = &self.lecture;
            if path.is_some() && ui.add_enabled(*is_unsaved, Button::new(tr!("save-lecture"))).clicked() {
                target = path.clone();
            }
            let name = path.as_ref().and_then(|path| path.file_name()).unwrap_or_default().display();
            ui.weak(format!("{name} {}", if *is_unsaved { tr!("unsaved") } else { String::new() }));
        });
        if let Some(Err(reason)) = target.map(|path| self.lecture.save(path)) {
            self.notice.warn(tr!("cannot-save", reason = reason));
        }
        match opened.map(|path| Document::require(&path).map(|document| (document, path))) {
            Some(Ok((document, path))) => self.open_document(document, &path),
            Some(Err(error)) => self.notice.warn(error),
            None => {}
        }
    }

    fn edit_lecture(&mut self, edit: Edit, gl: &Gl) {
        let (shown, title) = (self.setup(gl), Lesson::of(&self.entry).title.clone());
        let Lecture { slides, current, is_on_show, removed, .. } = &mut self.lecture;
        match (edit, shown) {
            (Edit::Show(index), _) => return self.show_slide(index),
            (Edit::Add, Some(setup)) => {
                let at = current.map_or(slides.len(), |at| at + 1);
                slides.insert(*current.insert(at), Setup { title, ..setup });
                *is_on_show = true;
            }
            (Edit::Replace(index), Some(setup)) => {
                *is_on_show = true;
                removed.push((index, slides[index].clone()));
                (slides[index], *current) =
                    (Setup { title: slides[index].title.clone(), ..setup }, Some(index));
            }
            (Edit::Remove(index), _) => {
                removed.push((index, slides.remove(index)));
                *current = current.filter(|&at| at != index).map(|at| at - usize::from(at > index));
            }
            (Edit::SwapWithNext(index), _) => {
                slides.swap(index, index + 1);
                *current =
                    current.map(|at| if (index..=index + 1).contains(&at) { 2 * index + 1 - at } else { at });
            }
            (Edit::BringBack, _) if let Some((index, slide)) = removed.pop() => {
                slides.insert(index.min(slides.len()), slide);
                *current = current.map(|at| at + usize::from(at >= index));
            }
            _ => {}
        }
        self.lecture.note_change(&mut self.notice);
    }
}
