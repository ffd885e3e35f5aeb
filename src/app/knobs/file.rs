//! The knobs that name a file: by typing, through the system's dialog, or by a drop on the window.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
    thread,
};

use egui::{Align, Button, Layout, Response, TextEdit, Ui};
use rfd::{AsyncFileDialog, FileHandle};

use super::{Kind, Knobs, Pass, Role};
use crate::{
    app::Program,
    ui::{widgets, words::tr},
};

/// Files that were dropped together.
pub(super) struct Dropped {
    /// Those that no knob has taken so far.
    paths: Vec<PathBuf>,
    /// The extensions that knobs would take.
    wanted: Vec<String>,
}

impl Knobs<'_> {
    /// A file to read, or none. It takes a file with one of these extensions that is dropped on the window, and
    /// tells of a change even if the same file is chosen again.
    pub fn file(&mut self, name: &str, path: &mut Option<PathBuf>, extensions: &[&str]) -> bool {
        let Pass::Drop(Dropped { paths, wanted }) = &mut self.pass else {
            return self.declare(name, path, File { extensions, saves: false });
        };
        wanted.extend(extensions.iter().map(|extension| format!(".{extension}")));
        let suits = |path: &PathBuf| {
            path.extension().is_some_and(|found| extensions.iter().any(|it| found.eq_ignore_ascii_case(it)))
        };
        let Some(first) = paths.iter().position(suits) else { return false };
        (*path, self.changed) = (Some(paths.remove(first)), true);
        true
    }

    /// A file to write. The program takes the path out when it has written it.
    pub fn save_as(&mut self, name: &str, path: &mut Option<PathBuf>, extension: &str) -> bool {
        self.declare(name, path, File { extensions: &[extension], saves: true })
    }

    /// On failure, says what could be dropped instead.
    pub(in crate::app) fn drop_files(program: &mut dyn Program, paths: &[&Path]) -> Result<(), String> {
        let mut dropped = Dropped { paths: paths.iter().map(PathBuf::from).collect(), wanted: Vec::new() };
        match (Self::run(program, Pass::Drop(&mut dropped)), dropped.wanted.join(&tr!("or"))) {
            (true, _) => Ok(()),
            (false, wanted) if wanted.is_empty() => Err(tr!("takes-no-file")),
            (false, wanted) => Err(tr!("takes-only", endings = wanted)),
        }
    }
}

struct File<'a> {
    extensions: &'a [&'a str],
    saves: bool,
}

/// The answer of an open dialog, once it has come.
type Answer = Arc<OnceLock<Option<PathBuf>>>;

fn await_answer(ui: &Ui, dialog: impl Future<Output = Option<FileHandle>> + Send + 'static) -> Answer {
    let (answer, context) = (Answer::default(), ui.ctx().clone());
    let slot = answer.clone();
    thread::spawn(move || {
        slot.get_or_init(|| pollster::block_on(dialog).map(|file| file.path().into()));
        context.request_repaint();
    });
    answer
}

impl File<'_> {
    /// The button that opens the dialog. The window goes on while that is open.
    fn browse(&self, ui: &mut Ui, current: Option<&Path>) -> Option<PathBuf> {
        let id = ui.scope_id().with("dialog");
        let open: Option<Answer> = ui.data(|data| data.get_temp(id));
        if ui
            .add_enabled(
                open.is_none(),
                Button::new(if self.saves { tr!("save-dialog") } else { tr!("open-dialog") }),
            )
            .clicked()
        {
            // On Linux, filters are case-sensitive.
            let endings = self.extensions.iter().flat_map(|it| [it.to_lowercase(), it.to_uppercase()]);
            let mut dialog =
                AsyncFileDialog::new().add_filter(self.extensions.join(", "), &Vec::from_iter(endings));
            if let Some(folder) = current.and_then(Path::parent) {
                dialog = dialog.set_directory(folder);
            }
            let answer = if self.saves {
                await_answer(ui, dialog.set_file_name(format!("untitled.{}", self.extensions[0])).save_file())
            } else {
                await_answer(ui, dialog.pick_file())
            };
            ui.data_mut(|data| data.insert_temp(id, answer));
        }
        let chosen = open?.get()?.clone();
        ui.data_mut(|data| data.remove::<Answer>(id));
        chosen
    }

    /// The field with the path, and what Enter has confirmed there. A wrong path is the program's to explain.
    fn field(&self, ui: &mut Ui, value: &Option<PathBuf>) -> (Response, Option<String>) {
        let id = ui.scope_id().with("typed");
        let mut text = ui.data(|data| data.get_temp(id)).unwrap_or_else(|| self.print(value));
        let hint = if self.saves { tr!("path-to-write") } else { tr!("path-to-read") };
        let field = ui.add(TextEdit::singleline(&mut text).hint_text(hint).desired_width(f32::INFINITY));
        if field.has_focus() {
            ui.data_mut(|data| data.insert_temp(id, text.clone()));
        } else {
            ui.data_mut(|data| data.remove::<String>(id));
        }
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        // "Copy as path" in Windows puts quotes round a path.
        (field, entered.then(|| text.trim().trim_matches('"').into()))
    }
}

impl Kind<Option<PathBuf>> for File<'_> {
    fn show(&mut self, ui: &mut Ui, label: &str, value: &mut Option<PathBuf>) -> bool {
        let mut chosen = None;
        let controls = |ui: &mut Ui| {
            let browsed = self.browse(ui, value.as_deref());
            let closed = value.is_some() && ui.button("×").on_hover_text(tr!("close-file")).clicked();
            let (field, typed) = self.field(ui, value);
            chosen = browsed.or(typed.map(PathBuf::from)).or(closed.then(PathBuf::new));
            field
        };
        widgets::row(ui, label, |ui| ui.with_layout(Layout::right_to_left(Align::Center), controls).inner);
        chosen.map(|path| *value = Some(path).filter(|path| !path.as_os_str().is_empty())).is_some()
    }

    fn parse(&self, text: &str) -> Option<Option<PathBuf>> {
        if text.is_empty() {
            Some(None)
        } else {
            (self.saves || Path::new(text).is_file()).then(|| Some(text.into()))
        }
    }

    fn print(&self, value: &Option<PathBuf>) -> String {
        value.as_ref().map(|path| path.display().to_string()).unwrap_or_default()
    }

    fn domain(&self) -> (String, Vec<String>) {
        let (kinds, which) =
            (self.extensions.join(" or ."), if self.saves { "to write" } else { "that exists" });
        (format!("the path of a .{kinds} file {which}, or nothing"), vec![String::new()])
    }

    fn role(&self) -> Role {
        if self.saves { Role::Action } else { Role::Path }
    }
}
