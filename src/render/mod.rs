//! Turns state and vertices into packets for the back end.
//!
//! `batch/` gathers vertices, `shader/` writes the shaders for a state, and [`Device`] queues the draws and sends them.

mod accum;
mod arrays;
pub(crate) mod batch;
mod blending;
mod device;
mod draw;
mod meshes;
mod pipeline;
mod programs;
mod queue;
mod saved;
pub(crate) mod shader;
mod surface;

pub(crate) use accum::{AccumStep, SavedSums};
pub(crate) use arrays::{ArrayDraw, ArraySource, HostArray, Order};
pub(crate) use device::Device;
pub(crate) use meshes::HostMesh;
pub(crate) use pipeline::{Draw, HostTextures, Inputs, Pipeline};
pub(crate) use saved::{BufferShape, SavedBuffer};
pub(crate) use surface::{Buffers, Surface};
