//! Set-ups: all that makes one picture of a scene.

mod file;
mod link;
mod restore;

use std::{collections::BTreeMap, time::Duration};

pub(crate) use file::Document;
use glam::Vec3;
use indexmap::IndexMap;
pub(super) use restore::Restoring;
use serde::{Deserialize, Serialize};

use super::{Theme, knobs::Stored};

/// A scene with its knobs, cameras, dragged points, time, overrides and shader text. What it leaves out stays at its default.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    pub(crate) scene: String,
    /// Its title in a lecture.
    pub(crate) title: String,
    pub(crate) knobs: Stored,
    pub(crate) cameras: Vec<Pose>,
    /// The dragged points that no knob holds, by their places among a frame's calls of `drag`.
    pub(crate) points: BTreeMap<usize, Vec3>,
    pub(crate) overrides: IndexMap<String, String>,
    pub(crate) time: Duration,
    pub(crate) paused: bool,
    pub(crate) picture: Option<Picture>,
}

/// What the mouse can change of an [`Orbit`](super::Orbit).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pose {
    pub yaw: Option<f32>,
    pub pitch: Option<f32>,
    pub distance: Option<f32>,
    pub target: Option<[f32; 3]>,
}

/// How the picture that carries a set-up was drawn, so that `render` can draw the same again.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Picture {
    pub size: [u32; 2],
    pub scale: f32,
    pub theme: Theme,
    /// Those of each pixel, if it is ray-traced.
    pub samples: Option<u32>,
}

impl Picture {
    pub const LONGEST_SIDE: u32 = 8192;
    pub const LARGEST_SCALE: f32 = 4.0;
    /// The samples in each pixel of a ray-traced scene, which are enough for a slide.
    pub const SAMPLES: u32 = 32;
}

impl Setup {
    /// A scene as it starts.
    pub fn of(scene: &str) -> Self {
        Self { scene: scene.into(), ..Self::default() }
    }

    /// The name of its scene.
    pub fn scene(&self) -> &str {
        &self.scene
    }

    /// Fails on numbers that no window could have given.
    fn checked(self) -> Result<Self, String> {
        let poses = self.cameras.iter().flat_map(|it| {
            [[it.yaw, it.pitch, it.distance].map(Option::unwrap_or_default), it.target.unwrap_or_default()]
        });
        let mut numbers = poses.chain(self.points.values().map(|point| point.to_array())).flatten();
        if !numbers.all(|number| number.abs() <= 1e9) {
            return Err("a camera or a point has a number beyond ±1e9".into());
        }
        let is_drawable = |it: &Picture| {
            it.size.iter().all(|side| (1..=Picture::LONGEST_SIDE).contains(side))
                && (1.0..=Picture::LARGEST_SCALE).contains(&it.scale)
        };
        match self.picture.as_ref().is_none_or(is_drawable) {
            true => Ok(self),
            false => Err(format!(
                "a picture has sides from 1 to {}, and a scale from 1 to {}",
                Picture::LONGEST_SIDE,
                Picture::LARGEST_SCALE
            )),
        }
    }
}

fn seconds(seconds: f64) -> Result<Duration, String> {
    let time = Duration::try_from_secs_f64(seconds).ok().filter(|_| seconds <= 1e9);
    time.ok_or_else(|| format!("the time is {seconds}, but must be from 0 to 1e9 seconds"))
}
