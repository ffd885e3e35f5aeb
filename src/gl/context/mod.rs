//! What every call shares: dispatch, errors, the drawable and the hooks for observers.

pub(crate) mod diagnostics;
pub(crate) mod dispatch;
pub(crate) mod drawable;
pub(crate) mod observers;
pub(crate) mod overrides;
pub(crate) mod parameters;
pub(crate) mod raw;
