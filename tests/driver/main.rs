//! Every feature, drawn on a core host and on a bare ES one, and compared with the system's legacy GL.

mod arrays;
mod batching;
mod borders;
mod embedding;
mod evaluators;
mod formats;
mod fragments;
mod framebuffers;
mod harness;
mod hosts;
mod lighting;
mod lists;
mod mixed_stages;
mod objects;
mod pixels;
mod program_objects;
mod programs;
mod rasterization;
mod robustness;
mod seeds;
mod selection;
mod texturing;
mod transform;
