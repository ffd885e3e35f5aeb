//! A program as the marker knows it: something that can be run on a schedule, and then has drawn some frames.

use std::{io, sync::Arc};

use super::{drawing::Drawing, outcome::Remark};
use crate::capture::series::{Schedule, Stamp, Summary};

/// Why a program has given no frames.
pub enum Stop {
    Program(Remark),
    /// The fault is not the program's, so it gets no mark.
    Marker(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Marker(error)
    }
}

pub trait Program: Sync {
    /// Runs it from its start, and plays the script's events.
    fn run(&self, schedule: &Schedule, script: &str) -> Result<Run, Stop>;
}

#[derive(Clone)]
pub struct Shot {
    pub stamp: Stamp,
    pub drawing: Arc<Drawing>,
}

pub struct Run {
    /// There is at least one.
    pub shots: Vec<Shot>,
    pub summary: Summary,
}

impl Run {
    /// The number of the shot that was on the screen at a frame that the schedule had.
    pub fn at_frame(&self, frame: u32) -> usize {
        self.shots.partition_point(|it| it.stamp.frame <= frame).saturating_sub(1)
    }

    pub fn at_time(&self, time: f32) -> usize {
        self.shots.partition_point(|it| it.stamp.time <= time).saturating_sub(1)
    }

    /// A shot for each picture that follows another.
    pub fn steps(&self) -> impl Iterator<Item = &Shot> {
        self.shots.chunk_by(|a, b| a.drawing.colors() == b.drawing.colors()).map(|it| &it[0])
    }

    pub fn changes(&self) -> bool {
        self.steps().count() > 1
    }

    pub fn changes_after(&self, time: f32) -> bool {
        self.steps().skip(1).any(|it| it.stamp.time > time)
    }
}
