//! Capabilities, queries and the attribute stacks: chapter 6 of the specification.

pub(crate) mod attrib_stack;
pub(crate) mod enable;
pub(crate) mod get;
