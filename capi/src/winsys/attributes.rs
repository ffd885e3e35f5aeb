//! The lists of names and values that describe configs and contexts.

use std::{collections::BTreeMap, ffi::c_int, sync::Mutex};

use super::{Handle, lock};

/// `GLX_DONT_CARE` and `EGL_DONT_CARE` both have this value.
pub(super) const DONT_CARE: c_int = -1;
/// The samples that every host has.
const GUARANTEED_SAMPLES: c_int = 4;

#[derive(Clone, Default)]
pub(super) struct Attributes(Vec<[c_int; 2]>);

impl Attributes {
    /// Reads up to `end`. A name among `flags` stands alone, and means true.
    ///
    /// # Safety
    /// `list` is null, or such a list.
    pub unsafe fn read(mut list: *const c_int, end: c_int, flags: &[c_int]) -> Self {
        let mut pairs = Vec::new();
        // SAFETY: the caller's promise; nothing past `end` is read.
        unsafe {
            while let Some(&name) = list.as_ref().filter(|&&name| name != end) {
                let is_flag = flags.contains(&name);
                pairs.push([name, if is_flag { 1 } else { *list.add(1) }]);
                list = list.add(if is_flag { 1 } else { 2 });
            }
        }
        Self(pairs)
    }

    /// The form that [`read`](Self::read) takes.
    pub fn write(&self, end: c_int, flags: &[c_int]) -> Vec<c_int> {
        let words = self.0.iter().flat_map(|pair| &pair[..if flags.contains(&pair[0]) { 1 } else { 2 }]);
        words.copied().chain([end]).collect()
    }

    pub fn get(&self, name: c_int) -> Option<c_int> {
        self.0.iter().rfind(|pair| pair[0] == name).map(|pair| pair[1]).filter(|&value| value != DONT_CARE)
    }

    pub fn without(&self, names: &[c_int]) -> Self {
        Self(self.0.iter().filter(|pair| !names.contains(&pair[0])).copied().collect())
    }

    pub fn with(&self, name: c_int, value: c_int) -> Self {
        let mut list = self.without(&[name]);
        list.0.push([name, value]);
        list
    }

    /// The samples that are asked for, if any host can give them. The names are those of the API for
    /// the number of sample buffers and of samples.
    pub fn guaranteed_samples(&self, [buffers, samples]: [c_int; 2]) -> Option<c_int> {
        let [buffers, samples] = [buffers, samples].map(|name| self.get(name).unwrap_or(0));
        (buffers <= 1 && samples <= GUARANTEED_SAMPLES && buffers.max(samples) > 0)
            .then_some(GUARANTEED_SAMPLES)
    }
}

/// The attributes that we report for a config which stands in for one that the driver lacks. They come true, because
/// our buffers do not depend on the driver's. A config has the overrides of the last request that it was chosen for.
pub(super) struct ConfigOverrides(Mutex<BTreeMap<[Handle; 2], Attributes>>);

impl ConfigOverrides {
    pub const fn new() -> Self {
        Self(Mutex::new(BTreeMap::new()))
    }

    pub fn set(&self, display: Handle, config: Handle, overrides: &Attributes) {
        lock(&self.0).insert([display, config], overrides.clone());
    }

    pub fn get(&self, display: Handle, config: Handle, name: c_int) -> Option<c_int> {
        lock(&self.0).get(&[display, config])?.get(name)
    }

    pub fn forget(&self, display: Handle) {
        lock(&self.0).retain(|key, _| key[0] != display);
    }
}
