//! The functions that the program has called, if a marker wants to know.

use std::{
    collections::BTreeSet,
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

pub static ARE_LISTED: AtomicBool = AtomicBool::new(false);
pub static LIST: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());

#[inline(always)]
pub fn note(call: &str) {
    if ARE_LISTED.load(Relaxed) {
        add(call);
    }
}

#[cold]
fn add(call: &str) {
    let mut list = crate::lock(&LIST);
    if !list.contains(call) {
        list.insert(call.into());
    }
}
