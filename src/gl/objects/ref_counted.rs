//! Objects that outlive their names. GL keeps a deleted texture or renderbuffer for as long as a framebuffer
//! has it attached, or another context has it bound.

use std::{collections::VecDeque, sync::Arc};

use rustc_hash::FxHashMap;

use super::names::Names;

/// Keeps one object alive, and finds it whatever has become of its name.
#[derive(Clone, Debug)]
pub(crate) struct ObjectRef {
    pub name: u32,
    token: Arc<()>,
}

impl ObjectRef {
    fn address(&self) -> usize {
        Arc::as_ptr(&self.token).addr()
    }
}

impl PartialEq for ObjectRef {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.token, &other.token)
    }
}

/// Gives the copied objects references of their own, so that they do not keep the originals alive.
#[derive(Default)]
pub(crate) struct RefMap(FxHashMap<*const (), ObjectRef>);

impl RefMap {
    pub fn like(&mut self, object_ref: &ObjectRef) -> ObjectRef {
        let new = || ObjectRef { name: object_ref.name, token: Arc::default() };
        self.0.entry(Arc::as_ptr(&object_ref.token)).or_insert_with(new).clone()
    }
}

pub(crate) struct RefCounted<T> {
    named: Names<(ObjectRef, T)>,
    /// By the address of their token.
    deleted: FxHashMap<usize, (ObjectRef, T)>,
    /// The same addresses, in the order in which sweeps look at them, and how many none has looked at yet.
    to_sweep: VecDeque<usize>,
    fresh: usize,
}

impl<T> Default for RefCounted<T> {
    fn default() -> Self {
        Self { named: Names::default(), deleted: FxHashMap::default(), to_sweep: VecDeque::new(), fresh: 0 }
    }
}

impl<T> RefCounted<T> {
    pub fn reserve(&mut self) -> u32 {
        self.named.reserve(1)
    }

    pub fn get(&self, name: u32) -> Option<&T> {
        self.named.get(name).map(|entry| &entry.1)
    }

    #[inline]
    pub fn get_mut(&mut self, name: u32) -> Option<&mut T> {
        self.named.get_mut(name).map(|entry| &mut entry.1)
    }

    pub fn get_or_create(&mut self, name: u32, create: impl FnOnce() -> T) -> (&ObjectRef, &T) {
        let entry = self
            .named
            .slot(name)
            .get_or_insert_with(|| (ObjectRef { name, token: Arc::default() }, create()));
        (&entry.0, &entry.1)
    }

    pub fn object_ref(&self, name: u32) -> Option<ObjectRef> {
        self.named.get(name).map(|entry| entry.0.clone())
    }

    pub fn resolve(&mut self, object_ref: &ObjectRef) -> &mut T {
        let named = self.named.get_mut(object_ref.name).filter(|entry| entry.0 == *object_ref);
        &mut named
            .or_else(|| self.deleted.get_mut(&object_ref.address()))
            .expect("a reference keeps its object alive")
            .1
    }

    #[inline]
    pub fn has_deleted(&self) -> bool {
        !self.deleted.is_empty()
    }

    /// Frees the name at once, and leaves the object to [`sweep`](Self::sweep).
    pub fn delete(&mut self, name: u32) -> Option<ObjectRef> {
        let (object_ref, object) = self.named.remove(name)?;
        self.insert(object_ref.clone(), false, object);
        Some(object_ref)
    }

    /// Takes out deleted objects that nothing refers to any more. Unless it is `thorough`, it looks only at those that were
    /// deleted since the last sweep and at a few others, so that deleting many objects one by one takes linear time.
    pub fn sweep(&mut self, thorough: bool) -> impl Iterator<Item = T> {
        const OTHERS: usize = 32;
        let most = std::mem::take(&mut self.fresh).saturating_add(if thorough { usize::MAX } else { OTHERS });
        (0..most.min(self.to_sweep.len())).filter_map(|_| {
            let address = self.to_sweep.pop_front()?;
            if Arc::strong_count(&self.deleted[&address].0.token) > 1 {
                self.to_sweep.push_back(address);
                return None;
            }
            self.deleted.remove(&address).map(|entry| entry.1)
        })
    }

    /// Every object, and whether it still has its name.
    pub fn entries(&mut self) -> impl Iterator<Item = (&ObjectRef, bool, &mut T)> {
        let named = self.named.objects_mut().map(|(object_ref, object)| (&*object_ref, true, object));
        named.chain(self.deleted.values_mut().map(|(object_ref, object)| (&*object_ref, false, object)))
    }

    pub fn insert(&mut self, object_ref: ObjectRef, is_named: bool, object: T) {
        match is_named {
            true => *self.named.slot(object_ref.name) = Some((object_ref.clone(), object)),
            false => {
                self.to_sweep.push_front(object_ref.address());
                self.fresh += 1;
                self.deleted.insert(object_ref.address(), (object_ref, object));
            }
        }
    }

    pub fn into_objects(self) -> impl Iterator<Item = T> {
        self.named.into_objects().chain(self.deleted.into_values()).map(|entry| entry.1)
    }
}
