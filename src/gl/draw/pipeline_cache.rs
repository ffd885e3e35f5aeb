//! The pipelines that are still right for their keys. A change of state drops only those that read its group.

use std::{collections::VecDeque, rc::Rc};

use rustc_hash::FxHashMap;

use super::pipeline_key::PipelineKey;
use crate::{render::Pipeline, state::Dirty};

/// Past these the cache starts anew, so that a state that never repeats costs little.
const MOST_PIPELINES: usize = 48;
const MOST_KEYS: usize = 256;

pub(crate) struct Entry {
    pub pipeline: Rc<Pipeline>,
    /// The groups of state that it depends on, under any of its keys.
    pub reads: Dirty,
    serial: u64,
}

#[derive(Default)]
pub(crate) struct PipelineCache {
    /// No two pipelines are equal, so their addresses tell them apart.
    entries: Vec<Option<Entry>>,
    /// The place and the serial of an entry. A key whose entry has been dropped stays until it is replaced.
    keys: FxHashMap<PipelineKey, (usize, u64)>,
    serial: u64,
    /// All pipelines that were ever shared, oldest first. They are used again, so that a warm frame allocates nothing.
    pool: VecDeque<Rc<Pipeline>>,
}

impl PipelineCache {
    #[inline]
    pub fn evict(&mut self, dirty: Dirty) {
        if dirty.intersects(Dirty::GROUPS) {
            self.entries
                .iter_mut()
                .for_each(|place| _ = place.take_if(|entry| entry.reads.intersects(dirty)));
            self.entries.truncate(self.entries.iter().rposition(Option::is_some).map_or(0, |last| last + 1));
        }
    }

    #[inline]
    pub fn get(&self, key: &PipelineKey) -> Option<&Entry> {
        let &(place, serial) = self.keys.get(key)?;
        self.entries.get(place)?.as_ref().filter(|entry| entry.serial == serial)
    }

    /// Gives the entry of a pipeline that equals `built`, which may be `current`. It leaves an unshared pipeline in `built`.
    pub fn insert(
        &mut self,
        key: Option<PipelineKey>,
        built: &mut Rc<Pipeline>,
        current: &Rc<Pipeline>,
        reads: Dirty,
    ) -> &Entry {
        if self.keys.len() >= MOST_KEYS || self.entries.len() >= MOST_PIPELINES {
            self.keys.clear();
            self.entries.clear();
        }
        let is_equal =
            |place: &Option<Entry>| place.as_ref().is_some_and(|it| built.difference(&it.pipeline).is_none());
        let place =
            self.entries.iter().position(is_equal).or_else(|| self.entries.iter().position(Option::is_none));
        let place = place.unwrap_or_else(|| {
            self.entries.push(None);
            self.entries.len() - 1
        });
        let entry = self.entries[place].get_or_insert_with(|| {
            self.serial += 1;
            let pipeline = if built.difference(current).is_none() {
                current.clone()
            } else {
                share(&mut self.pool, built, current)
            };
            Entry { pipeline, reads, serial: self.serial }
        });
        entry.reads |= reads;
        self.keys.extend(key.map(|key| (key, (place, entry.serial))));
        entry
    }

    /// Lets the host free the variants of programs that are gone.
    pub fn clear(&mut self) {
        self.entries.clear();
        self.pool.clear();
    }
}

fn share(pool: &mut VecDeque<Rc<Pipeline>>, built: &mut Rc<Pipeline>, before: &Pipeline) -> Rc<Pipeline> {
    Rc::get_mut(built).expect("it is not shared yet").inherit_programs(before);
    let idle = pool.iter().position(|it| Rc::strong_count(it) == 1);
    let shared = std::mem::replace(built, idle.and_then(|place| pool.remove(place)).unwrap_or_default());
    pool.push_back(shared.clone());
    shared
}
