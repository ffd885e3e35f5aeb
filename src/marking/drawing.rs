//! What a captured frame shows: its colours, its objects, and which object each pixel belongs to.

use std::error::Error;

use image::RgbImage;
use serde::{Deserialize, Serialize};

use super::objects::{self, Form, Object, Style};
use crate::{
    Gl,
    capture::Capture,
    debug::{
        recording::Step,
        replay::{Draw, EditedFrame},
    },
    gl::command::Command,
    state::{Capability, StateKey},
    types::*,
};

/// A screen of 2560 by 1600 has this many.
const MOST_PIXELS: usize = 4_096_000;
/// The numbers of the two objects that have no geometry. The others follow.
pub const BACKGROUND: usize = 0;
const TEXT: usize = 1;

/// Its rows run from the bottom up.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Drawing {
    pub size: [usize; 2],
    #[serde(with = "serde_bytes")]
    colors: Vec<u8>,
    /// Two bytes for each pixel.
    #[serde(with = "serde_bytes")]
    owners: Vec<u8>,
    pub objects: Vec<Object>,
    /// The characters of its bitmap text.
    pub text: String,
}

fn is_bitmap(step: &Step) -> bool {
    matches!(step, Step::Call(Command::Bitmap { .. }))
}

/// Draws the primitives again, each in a colour that is its object's number.
fn draw_owners(gl: &mut Gl, frame: &EditedFrame, draws: &[&Draw], owners: &[Vec<u32>]) -> Vec<[u8; 4]> {
    gl.resize(frame.recording.size);
    gl.reset();
    gl.clear(ClearMask::COLOR | ClearMask::DEPTH);
    let (mut next_call, mut last_state) = (0, None);
    for (draw, owners) in draws.iter().zip(owners) {
        let clears_depth = |call| matches!(frame.step(call), Step::Call(Command::Clear { mask }) if mask.contains(ClearMask::DEPTH));
        if (std::mem::replace(&mut next_call, *draw.calls.end())..*draw.calls.start()).any(clears_depth) {
            gl.depth_mask(true);
            gl.clear(ClearMask::DEPTH);
            last_state = None;
        }
        if last_state.replace(std::sync::Arc::as_ptr(&draw.attributes)) != last_state {
            let (machine, state) = (&mut gl.machine, &draw.attributes);
            machine.draw_batch();
            let own = &mut machine.state.attributes;
            (own.viewport, own.scissor, own.depth, own.polygon) =
                (state.viewport, state.scissor, state.depth, state.polygon);
            (own.point.size, own.line.width, own.color.dither) = (state.point.size, state.line.width, false);
            (own.color.write_mask, own.polygon.stipple) =
                ([state.color.write_mask[..3].contains(&true); 4], false);
            machine.invalidate();
        }
        gl.begin([Primitive::Points, Primitive::Lines, Primitive::Triangles][draw.topology as usize]);
        for &vertex in &*draw.indices {
            // Objects beyond the last number count as background.
            let [low, high] =
                u16::try_from(owners[vertex as usize] as usize + TEXT + 1).unwrap_or(0).to_le_bytes();
            gl.color([low, high, 0]);
            gl.vertex(draw.clip[vertex as usize]);
        }
        gl.end();
    }
    gl.swap_buffers();
    gl.front_pixels()
}

impl Drawing {
    /// Replays a capture's file. Antialiasing is left out, since it changes no object.
    pub fn of(gl: &mut Gl, capture: &[u8]) -> Result<Self, Box<dyn Error>> {
        let capture = Capture::from_bytes(capture)?;
        let size = capture.size.map(|side| side as usize);
        if size[0] * size[1] > MOST_PIXELS {
            return Err(format!("its window has more than {MOST_PIXELS} pixels").into());
        }
        let mut frame = capture.open(gl)?;
        for smoothing in [
            Capability::Multisample,
            Capability::PointSmooth,
            Capability::LineSmooth,
            Capability::PolygonSmooth,
        ] {
            frame.overrides.set(StateKey::Capability(smoothing), false.get());
        }
        let (geometry, colors) = gl.with_replayer(|it| (it.geometry(&frame, frame.len()), it.front_pixels()));
        let shown = |draw: &&Draw| draw.is_scene && draw.framebuffer == 0 && !draw.indices.is_empty();
        let draws = Vec::from_iter(geometry.draws.iter().filter(shown));
        let (found, owners) = objects::find(&draws);
        let mut owners = draw_owners(gl, &frame, &draws, &owners);

        let steps = || frame.recording.calls.iter().map(|call| &call.step).enumerate();
        let quoted = |step: &Step| match step {
            Step::Outer(call) if call.starts_with("glutBitmap") => {
                Some(call.get(call.find(['\'', '"'])? + 1..call.len() - 2)?.to_owned())
            }
            _ => None,
        };
        let text = steps().filter_map(|(_, step)| quoted(step)).collect();
        let mut bare = frame.clone();
        bare.edits
            .extend(steps().filter(|(_, step)| is_bitmap(step)).map(|(call, _)| (call, Step::EarlierCalls)));
        if !bare.edits.is_empty() {
            let bare = gl.with_replayer(|it| (it.run(&bare, bare.len()), it.front_pixels()).1);
            let changed =
                owners.iter_mut().zip(bare.iter().zip(&colors)).filter(|(_, (bare, color))| bare != color);
            changed.for_each(|(owner, _)| *owner = [TEXT as u8, 0, 0, 0]);
        }
        let plain = [Form::Background, Form::Text]
            .map(|form| Object { style: Style { form, ..Style::default() }, ..Object::default() });
        Ok(Self {
            size,
            colors: Vec::from_iter(colors.iter().map(|&[red, green, blue, _]| [red, green, blue]))
                .into_flattened(),
            owners: Vec::from_iter(owners.iter().map(|&[low, high, ..]| [low, high])).into_flattened(),
            objects: plain.into_iter().chain(found).take(1 << 16).collect(),
            text,
        })
    }

    /// The same in a window of another size. Where several pixels become one, a line or a point among them is kept.
    pub fn resized(&self, size: [usize; 2]) -> Self {
        let (owners, scale) = (self.owners(), size[0] as f32 / self.size[0] as f32);
        let span = |at: usize, axis: usize| {
            let first = at * self.size[axis] / size[axis];
            first..((at + 1) * self.size[axis] / size[axis]).max(first + 1)
        };
        let source = |pixel: usize| {
            let sources = span(pixel / size[0], 1)
                .flat_map(|y| span(pixel % size[0], 0).map(move |x| y * self.size[0] + x));
            sources.min_by_key(|&it| !self.objects[usize::from(owners[it])].style.form.is_thin()).unwrap_or(0)
        };
        let sources = Vec::from_iter((0..size[0] * size[1]).map(source));
        let scaled = |it: &Object| Object {
            outline: it.outline.map(|it| it * scale),
            slack: it.slack * scale + 0.5,
            ..it.clone()
        };
        Self {
            size,
            colors: sources.iter().flat_map(|&it| self.colors()[it]).collect(),
            owners: sources.iter().flat_map(|&it| owners[it].to_le_bytes()).collect(),
            objects: self.objects.iter().map(scaled).collect(),
            text: self.text.clone(),
        }
    }

    pub fn colors(&self) -> &[[u8; 3]] {
        self.colors.as_chunks().0
    }

    /// The number of each pixel's object.
    pub fn owners(&self) -> Vec<u16> {
        let last = (self.objects.len() - 1) as u16;
        self.owners.as_chunks().0.iter().map(|&bytes| u16::from_le_bytes(bytes).min(last)).collect()
    }

    pub fn is_blank(&self) -> bool {
        self.colors().iter().all(|color| *color == self.colors()[0])
    }

    /// A quick measure, for finding the most alike of several frames.
    pub fn difference(&self, other: &Self) -> u64 {
        let row =
            |(a, b): (&[u8], &[u8])| a.iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(*b))).sum::<u32>();
        let length = 3 * self.size[0];
        self.colors
            .chunks(length)
            .zip(other.colors.chunks(length))
            .step_by(3)
            .map(|rows| u64::from(row(rows)))
            .sum()
    }

    pub fn picture(&self) -> RgbImage {
        self.painted(|_, color| color)
    }

    /// Its picture, with another colour for each pixel, which is given by its number.
    pub fn painted(&self, paint: impl Fn(usize, [u8; 3]) -> [u8; 3]) -> RgbImage {
        let [width, height] = self.size;
        RgbImage::from_fn(width as u32, height as u32, |x, y| {
            let pixel = (height - 1 - y as usize) * width + x as usize;
            paint(pixel, self.colors()[pixel]).into()
        })
    }
}
