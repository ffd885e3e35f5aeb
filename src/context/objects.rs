//! The objects that contexts can share: textures, buffers and display lists.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use super::{lists::List, lock};
use crate::{
    device::{Device, HostTexture},
    state::{Buffer, Level, Texture},
    types::{BaseFormat, TextureTarget},
};

/// Objects by name. A name can be reserved before it has an object.
pub(super) struct Names<T> {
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

    pub fn get(&self, name: u32) -> Option<&T> {
        self.slots.get(&name)?.as_ref()
    }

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

    pub fn into_objects(self) -> impl Iterator<Item = T> {
        self.slots.into_values().flatten()
    }
}

pub(super) struct TextureObject {
    pub texture: Texture,
    host: Option<HostTexture>,
    /// The verdict on completeness. While there is one, the host has the current parameters.
    checked: Option<Result<Level, String>>,
}

impl TextureObject {
    pub fn new(target: TextureTarget) -> Self {
        Self { texture: Texture::new(target), host: None, checked: None }
    }

    /// The texture, for a change. The batch must have been drawn.
    pub fn edit(&mut self) -> &mut Texture {
        self.checked = None;
        &mut self.texture
    }

    pub fn host(&mut self, device: &mut Device) -> HostTexture {
        *self.host.get_or_insert_with(|| device.create_texture(self.texture.target))
    }

    pub fn send_parameters(&mut self, device: &mut Device, format: BaseFormat) {
        let host = self.host(device);
        device.set_sampling(host, self.texture.target, &self.texture.params, format);
    }

    /// Makes the texture ready to be drawn with, and gives its base level, or why it is incomplete.
    pub fn ready(&mut self, device: &mut Device) -> Result<Level, &str> {
        if self.checked.is_none()
            && let Ok(base) = *self.checked.insert(self.texture.complete())
        {
            self.send_parameters(device, base.internal.base());
        }
        self.checked.as_ref().expect("just checked").as_ref().copied().map_err(String::as_str)
    }

    pub fn delete(self, device: &mut Device) {
        if let Some(host) = self.host {
            device.delete_texture(host);
        }
    }
}

#[derive(Default)]
pub(super) struct Objects {
    pub textures: Names<TextureObject>,
    pub buffers: Names<Buffer>,
    pub lists: Names<Arc<List>>,
}

impl Objects {
    /// The texture that a binding names. If another context has deleted it, that is texture 0.
    pub fn bound<'a>(
        &'a mut self,
        own: &'a mut [TextureObject; 5],
        target: TextureTarget,
        name: u32,
    ) -> &'a mut TextureObject {
        self.textures
            .get_mut(name)
            .filter(|object| object.texture.target == target)
            .unwrap_or(&mut own[target.index()])
    }
}

/// The objects of one or more contexts.
#[doc(hidden)]
#[derive(Clone, Default)]
pub struct ShareGroup(Arc<Mutex<Objects>>);

impl ShareGroup {
    #[inline]
    pub(super) fn lock(&self) -> MutexGuard<'_, Objects> {
        lock(&self.0)
    }

    /// Frees the objects on the host, if nothing else holds them.
    pub(super) fn release(self, device: &mut Device) {
        if let Some(objects) = Arc::into_inner(self.0) {
            let objects = objects.into_inner().unwrap_or_else(PoisonError::into_inner);
            objects.textures.into_objects().for_each(|texture| texture.delete(device));
            objects.lists.into_objects().for_each(|list| List::release(list, device));
        }
    }
}
