//! `learn` without a window. The pictures go to a file.

use std::{
    error::Error,
    io::{self, BufRead},
};

use image::{RgbImage, imageops};

use super::course::{Attempt, Course, Progress};
use crate::{
    files::{self, output::print},
    marking::Verdict,
    words::tr,
};

const PICTURE: &str = "picture.png";
const GAP: u32 = 8;

/// The verdict, and what is still wrong.
pub fn report(attempt: &Attempt) -> String {
    let verdict =
        tr!(if attempt.mark.verdict() == Verdict::Pass { "learn-solved" } else { "learn-unsolved" });
    attempt.mark.remarks().fold(verdict, |text, remark| format!("{text}\n  - {remark}"))
}

fn save_pictures(course: &Course, attempt: &Attempt) -> Result<String, Box<dyn Error>> {
    let pictures = attempt
        .pictures()
        .map(|it| it.and_then(|it| image::load_from_memory(it).ok()).unwrap_or_default().into_rgb8());
    let ((width, height), path) = (pictures[1].dimensions(), course.folder.join(PICTURE));
    let mut both = RgbImage::from_pixel(2 * width + GAP, height, [128; 3].into());
    pictures
        .iter()
        .zip([0, width + GAP])
        .for_each(|(picture, left)| imageops::replace(&mut both, picture, left.into(), 0));
    files::save_picture(&path, &both).map_err(files::output::cannot_write(&path))?;
    Ok(tr!("learn-picture", path = path.display().to_string()))
}

pub fn tell(course: &Course, progress: &Progress) {
    let exercise = &course.exercises[progress.current];
    let lines = match &progress.attempt {
        None => {
            let edit = tr!("learn-edit", path = course.path(progress.current).display().to_string());
            vec![
                format!("\n== {} ==", exercise.heading()),
                exercise.words.task.clone(),
                edit,
                tr!("learn-checking"),
            ]
        }
        _ if progress.is_checking => vec![format!("\n{}", tr!("learn-checking"))],
        Some(Ok(attempt)) => {
            let saved = save_pictures(course, attempt).unwrap_or_else(|error| format!("error: {error}"));
            vec![attempt.logs(), report(attempt), saved, progress.summary(), tr!("learn-keys")]
        }
        Some(Err(error)) => vec![format!("error: {error}")],
    };
    lines.iter().filter(|it| !it.is_empty()).for_each(|line| _ = print(line));
}

/// Obeys the lines that are typed. If the input ends, the watch goes on until a signal ends it.
pub fn listen(course: &Course) {
    for line in io::stdin().lock().split(b'\n').map_while(Result::ok) {
        let progress = &mut *course.progress();
        let (current, hints) = (progress.current, &course.exercises[progress.current].words.hints);
        match &*files::decode(line.trim_ascii()).to_lowercase() {
            "q" => return progress.is_over = true,
            "" => progress.choose(current),
            "n" => progress.choose(progress.next().unwrap_or(current)),
            "h" => {
                progress.hints[current] = hints.len().min(progress.hints[current] + 1);
                let number = progress.hints[current];
                print(format_args!(
                    "{}: {}",
                    tr!("learn-hint", number = number, count = hints.len()),
                    hints[number - 1]
                ))
                .ok();
            }
            name => course.find(name).map_or_else(|_| _ = print(tr!("learn-keys")), |it| progress.choose(it)),
        }
    }
}
