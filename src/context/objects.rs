//! The objects that contexts can share: textures, buffers, display lists, renderbuffers, framebuffers, shaders
//! and programs.

use std::sync::{
    Arc, Mutex, MutexGuard, PoisonError,
    atomic::{AtomicUsize, Ordering},
};

use rustc_hash::FxHashMap;

use super::{
    Machine,
    buffer_object::Buffer,
    framebuffers::Framebuffer,
    held::{Held, Hold},
    lists::List,
    recording::SavedImages,
    renderbuffers::Renderbuffer,
    shaders::ShadingObjects,
};
use crate::{
    device::{Device, HostTexture},
    state::{Level, TexParams, Texture},
    types::{BaseFormat, GlEnum, TextureTarget},
};

/// Objects by name. A name can be reserved before it has an object.
#[derive(Clone)]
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

pub(super) struct TextureObject {
    pub texture: Texture,
    host: Option<HostTexture>,
    /// The verdict on completeness. While there is one, the host has the current parameters.
    checked: Option<Result<Level, String>>,
    /// The levels that the host was told to use, while the texture is incomplete but attached.
    attachable: Option<[i32; 2]>,
    /// A copy of the host's images for the inspector, until they change.
    pub saved: Option<SavedImages>,
}

impl TextureObject {
    pub fn new(target: TextureTarget) -> Self {
        Self { texture: Texture::new(target), host: None, checked: None, attachable: None, saved: None }
    }

    /// The texture, for a change. The batch must have been drawn.
    pub fn edit(&mut self) -> &mut Texture {
        (self.checked, self.attachable) = (None, None);
        &mut self.texture
    }

    #[inline]
    pub fn host(&mut self, device: &mut Device) -> HostTexture {
        *self.host.get_or_insert_with(|| device.create_texture(self.texture.target))
    }

    /// For what may change its images.
    pub fn host_to_change(&mut self, device: &mut Device) -> HostTexture {
        self.saved = None;
        self.host(device)
    }

    /// Binding 0 is a common way to do that.
    #[inline]
    pub fn turns_texturing_off(&self, name: u32) -> bool {
        name == 0 && self.texture.images().next().is_none()
    }

    /// The host is told of the first and the last of `levels` in place of the texture's own.
    pub fn send_parameters(&mut self, device: &mut Device, format: BaseFormat, levels: [i32; 2]) {
        let (host, [base_level, max_level]) = (self.host(device), levels);
        let params = TexParams { base_level, max_level, ..self.texture.params };
        device.set_sampling(host, self.texture.target, &params, format);
    }

    /// Makes the texture ready to be drawn with, and gives its base level, or why it is incomplete.
    #[inline]
    pub fn ready(&mut self, device: &mut Device) -> Result<Level, &str> {
        if self.checked.is_none()
            && let Ok(base) = *self.checked.insert(self.texture.complete())
        {
            self.send_parameters(device, base.internal.base(), self.texture.consistent_levels());
        }
        self.checked.as_ref().expect("just checked").as_ref().copied().map_err(String::as_str)
    }

    /// Hosts attach a level only if it belongs to a complete mipmap, which GL does not ask for.
    pub fn ready_to_attach(&mut self, device: &mut Device, level: i32, image: Level) -> HostTexture {
        if self.ready(device).is_err() {
            let [first, last] = self.texture.consistent_levels();
            let levels = if (first..=last).contains(&level) { [first, last] } else { [level; 2] };
            if self.attachable.replace(levels) != Some(levels) {
                self.send_parameters(device, image.internal.base(), levels);
            }
        }
        self.host_to_change(device)
    }

    pub fn delete(self, device: &mut Device) {
        if let Some(host) = self.host {
            device.delete_texture(host);
        }
    }
}

/// A context's own part in texturing.
pub(super) struct OwnTextures {
    /// The textures named 0, by `TextureTarget::index`.
    pub unnamed: [TextureObject; 5],
    /// Those that it has bound or has lately had bound, which another context may delete.
    pub holds: Vec<Hold>,
}

impl Default for OwnTextures {
    fn default() -> Self {
        Self {
            unnamed: std::array::from_fn(|index| TextureObject::new(TextureTarget::ALL[index])),
            holds: Vec::new(),
        }
    }
}

impl OwnTextures {
    pub fn delete(self, device: &mut Device) {
        self.unnamed.into_iter().for_each(|texture| texture.delete(device));
    }
}

#[derive(Default)]
pub(super) struct Objects {
    pub textures: Held<TextureObject>,
    pub buffers: Names<Buffer>,
    pub lists: Names<Arc<List>>,
    pub renderbuffers: Held<Renderbuffer>,
    pub framebuffers: Held<Framebuffer>,
    pub shading: ShadingObjects,
}

impl Objects {
    /// The texture that a binding names, even if another context has deleted it.
    #[inline]
    pub fn bound<'a>(
        &'a mut self,
        own: &'a mut OwnTextures,
        target: TextureTarget,
        name: u32,
    ) -> &'a mut TextureObject {
        let holds = if self.textures.keeps_deleted() { &own.holds[..] } else { &[] };
        let object = match holds.iter().find(|hold| hold.name == name) {
            Some(hold) => Some(self.textures.held(hold)),
            None => self.textures.get_mut(name),
        };
        object.filter(|object| object.texture.target == target).unwrap_or(&mut own.unnamed[target.index()])
    }
}

impl Machine {
    /// Frees what was deleted and is no longer in use. The batch must have been drawn.
    pub(super) fn sweep(&mut self) {
        let (objects, units) = (&mut *self.shared.lock(), &self.state.attributes.texturing.units);
        // Only the first hold on a name that is bound finds it here.
        let mut bound = units.each_ref().map(|unit| unit.bound);
        self.own.textures.holds.retain(|hold| {
            bound.as_flattened_mut().iter_mut().filter(|name| **name == hold.name).map(std::mem::take).count()
                > 0
        });
        objects.framebuffers.sweep().for_each(drop);
        objects.renderbuffers.sweep().for_each(|buffer| buffer.delete(&mut self.device));
        objects.textures.sweep().for_each(|texture| texture.delete(&mut self.device));
    }
}

#[derive(Default)]
struct Group {
    objects: Mutex<Objects>,
    joined: AtomicUsize,
}

/// The objects of one or more contexts.
#[doc(hidden)]
#[derive(Clone, Default)]
pub struct ShareGroup(Arc<Group>);

impl ShareGroup {
    #[inline]
    pub(super) fn lock(&self) -> MutexGuard<'_, Objects> {
        super::lock(&self.0.objects)
    }

    pub(super) fn joined(self) -> Self {
        self.0.joined.fetch_add(1, Ordering::Relaxed);
        self
    }

    /// Whether another context may have changed an object. Binding it again must then not be skipped.
    #[inline]
    pub(super) fn has_several_members(&self) -> bool {
        self.0.joined.load(Ordering::Relaxed) > 1
    }

    /// Frees the objects on the host, if nothing else holds them.
    pub(super) fn release(self, device: &mut Device) {
        if let Some(group) = Arc::into_inner(self.0) {
            let objects = group.objects.into_inner().unwrap_or_else(PoisonError::into_inner);
            objects.textures.into_objects().for_each(|texture| texture.delete(device));
            objects.renderbuffers.into_objects().for_each(|buffer| buffer.delete(device));
            objects.buffers.into_objects().for_each(|buffer| buffer.delete(device));
            objects.lists.into_objects().for_each(|list| List::release(list, device));
        }
    }
}
