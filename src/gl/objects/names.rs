//! The numbers by which a program names its objects.

use rustc_hash::FxHashMap;

/// Objects by name. A name can be reserved before it has an object.
#[derive(Clone)]
pub(crate) struct Names<T> {
    slots: FxHashMap<u32, Option<T>>,
    /// Where the search for free names goes on.
    next: u32,
}

impl<T> Default for Names<T> {
    fn default() -> Self {
        Self { slots: FxHashMap::default(), next: 1 }
    }
}

impl<T> Names<T> {
    /// Reserves `count` consecutive names, and gives the first, or 0 if there is no such gap.
    pub fn reserve(&mut self, count: u32) -> u32 {
        let (mut first, mut wrapped) = (self.next, false);
        loop {
            let Some(end) = first.checked_add(count) else {
                if std::mem::replace(&mut wrapped, true) {
                    return 0;
                }
                first = 1;
                continue;
            };
            match (first..end).rfind(|name| self.slots.contains_key(name)) {
                Some(taken) => first = taken + 1,
                None => {
                    self.slots.extend((first..end).map(|name| (name, None)));
                    self.next = end;
                    return first;
                }
            }
        }
    }

    pub fn is_reserved(&self, name: u32) -> bool {
        self.slots.contains_key(&name)
    }

    #[inline]
    pub fn get(&self, name: u32) -> Option<&T> {
        self.slots.get(&name)?.as_ref()
    }

    #[inline]
    pub fn get_mut(&mut self, name: u32) -> Option<&mut T> {
        self.slots.get_mut(&name)?.as_mut()
    }

    pub fn slot(&mut self, name: u32) -> &mut Option<T> {
        self.slots.entry(name).or_default()
    }

    pub fn remove(&mut self, name: u32) -> Option<T> {
        self.slots.remove(&name).flatten()
    }

    /// Takes as long as the range or the table, whichever is shorter.
    pub fn remove_range(&mut self, names: std::ops::Range<u64>) -> Vec<T> {
        if names.end - names.start < self.slots.len() as u64 {
            return names.filter_map(|name| self.remove(name.try_into().ok()?)).collect();
        }
        self.slots
            .extract_if(|&name, _| names.contains(&name.into()))
            .filter_map(|(_, object)| object)
            .collect()
    }

    pub fn objects_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.slots.values_mut().flatten()
    }

    pub fn into_objects(self) -> impl Iterator<Item = T> {
        self.slots.into_values().flatten()
    }
}
