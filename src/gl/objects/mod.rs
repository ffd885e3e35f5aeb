//! The tables of named objects, and the group of contexts that share them.

pub(crate) mod names;
pub(crate) mod ref_counted;
pub(crate) mod share_group;
