//! Every feature, drawn on a core host and on a bare ES one, and compared with the system's legacy GL.

mod arrays;
mod batching;
mod diagnostics;
mod embedding;
mod evaluators;
mod every_call;
mod fragments;
mod framebuffers;
mod harness;
mod interruptions;
mod judging;
mod lighting;
mod lists;
mod objects;
mod pixels;
mod program_objects;
mod programs;
mod random;
mod rasterization;
mod seeds;
mod selection;
mod switching;
mod texturing;
mod transform;
