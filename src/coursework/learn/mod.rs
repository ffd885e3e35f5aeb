//! `glclassic learn`: the chapters' exercises in a folder, each checked whenever it is saved.

mod course;
mod exercises;
mod terminal;
mod window;

use std::{error::Error, path::PathBuf, process::ExitCode, sync::OnceLock, thread};

use clap::Args;
use course::Course;
use rayon::prelude::*;
use window::LearnWindow;

use super::lab;
use crate::{
    files::{interrupt, output::print},
    marking::Verdict,
    ui::window::{WindowError, run},
    words::Language,
};

#[derive(Args)]
pub struct Learning {
    /// The folder for the exercises; those that it lacks are written, and no file is replaced
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// The one to start with, such as 03/1 [default: the first that is not solved]
    exercise: Option<String>,
    /// Use the terminal and a picture file, even if there is a display
    #[arg(long)]
    no_window: bool,
    /// Check that exercise, or else all, once; the status is 1 unless they are solved
    #[arg(long, conflicts_with = "no_window")]
    check: bool,
}

fn check(course: &Course, only: Option<usize>) -> Result<ExitCode, Box<dyn Error>> {
    let _signal_guard = interrupt::defer();
    let numbers = only.map_or(0..course.exercises.len(), |it| it..it + 1);
    let attempt = |number| course.check(number, &course.marker(number)?).map_err(|error| error.to_string());
    let attempts = lab::cores()?.install(|| {
        numbers.clone().into_par_iter().with_max_len(1).map(attempt).collect::<Result<Vec<_>, _>>()
    })?;
    for (exercise, attempt) in course.exercises[numbers].iter().zip(&attempts) {
        print(format_args!("{}: {}", exercise.heading(), terminal::report(attempt)))?;
    }
    Ok(u8::from(attempts.iter().any(|it| it.mark.verdict() != Verdict::Pass)).into())
}

pub fn learn(options: &Learning) -> Result<ExitCode, Box<dyn Error>> {
    let course = &Course::open(&options.folder)?;
    let chosen = options.exercise.as_deref().map(|it| course.find(it)).transpose()?;
    if options.check {
        return check(course, chosen);
    }
    chosen.into_iter().for_each(|it| course.progress().choose(it));
    let (language, context) = (Language::current(), &OnceLock::<egui::Context>::new());
    let has_display =
        ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|it| std::env::var_os(it).is_some_and(|it| !it.is_empty()));
    let has_window = has_display && !options.no_window;
    thread::scope(|scope| {
        scope.spawn(move || {
            language.make_current();
            course.watch(|progress| match has_window {
                true => context.get().into_iter().for_each(egui::Context::request_repaint),
                false => terminal::tell(course, progress),
            })
        });
        if !has_window {
            terminal::listen(course);
            return Ok(ExitCode::SUCCESS);
        }
        let mut content = LearnWindow { course, context, pictures: Default::default() };
        let outcome = run(&mut winit::event_loop::EventLoop::builder(), &mut content, None);
        course.progress().is_over = true;
        match outcome {
            Err(WindowError::NoDisplay(_)) => Err("cannot reach the display; --no-window needs none".into()),
            outcome => Ok(outcome.map(|()| ExitCode::SUCCESS)?),
        }
    })
}
