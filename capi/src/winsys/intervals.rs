//! The swap intervals that the program has set. EGL has no way to ask for them.

use std::{collections::BTreeMap, ffi::c_int, sync::Mutex};

use super::{Handle, lock};

/// The key is the display and the surface.
static INTERVALS: Mutex<BTreeMap<[Handle; 2], c_int>> = Mutex::new(BTreeMap::new());

pub(super) fn set(display: Handle, surface: Handle, interval: c_int) {
    lock(&INTERVALS).insert([display, surface], interval);
}

pub(super) fn of(display: Handle, surface: Handle) -> c_int {
    lock(&INTERVALS).get(&[display, surface]).copied().unwrap_or(1)
}

pub(super) fn forget(display: Handle, is_gone: impl Fn(Handle) -> bool) {
    lock(&INTERVALS).retain(|&[on, surface], _| on != display || !is_gone(surface));
}
