//! Evaluators, selection, feedback and display lists: chapter 5 of the specification.

pub(crate) mod eval_mesh;
pub(crate) mod evaluators;
pub(crate) mod list_compiler;
pub(crate) mod list_meshes;
pub(crate) mod lists;
pub(crate) mod selection;
pub(crate) mod shapes;
