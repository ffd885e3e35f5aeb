//! The panel that shows GL's state and overrides it.

pub(crate) mod widgets;
