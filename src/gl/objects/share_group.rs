//! The objects that contexts can share: textures, buffers, display lists, renderbuffers, framebuffers, shaders
//! and programs.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{names::Names, ref_counted::RefCounted};
use crate::{
    backend::Peers,
    gl::{
        Machine,
        framebuffer::{objects::Framebuffer, renderbuffers::Renderbuffer},
        program::shaders::ShadingObjects,
        special::lists::List,
        texture::object::{ContextTextures, TextureObject},
        vertex::buffer_object::Buffer,
    },
    render::Device,
    types::TextureTarget,
};

#[derive(Default)]
pub(crate) struct Objects {
    pub textures: RefCounted<TextureObject>,
    pub buffers: Names<Buffer>,
    pub lists: Names<Arc<List>>,
    pub renderbuffers: RefCounted<Renderbuffer>,
    pub framebuffers: RefCounted<Framebuffer>,
    pub shading: ShadingObjects,
}

impl Objects {
    /// The texture that a binding names, even if another context has deleted it.
    #[inline]
    pub fn bound<'a>(
        &'a mut self,
        own: &'a mut ContextTextures,
        target: TextureTarget,
        name: u32,
    ) -> &'a mut TextureObject {
        let refs = if self.textures.has_deleted() { &own.refs[..] } else { &[] };
        let object = match refs.iter().find(|object_ref| object_ref.name == name) {
            Some(object_ref) => Some(self.textures.resolve(object_ref)),
            None => self.textures.get_mut(name),
        };
        object.filter(|object| object.texture.target == target).unwrap_or(&mut own.unnamed[target.index()])
    }
}

impl Machine {
    /// Frees what was deleted and is no longer in use. The batch must have been drawn.
    pub(crate) fn sweep(&mut self) {
        self.sweep_objects(false);
    }

    pub(crate) fn sweep_objects(&mut self, thorough: bool) {
        let (objects, units) = (&mut *self.shared.lock(), &self.state.attributes.texturing.units);
        // Only the first reference to a bound name finds it here.
        let mut bound = units.each_ref().map(|unit| unit.bound);
        self.own.textures.refs.retain(|object_ref| {
            bound
                .as_flattened_mut()
                .iter_mut()
                .filter(|name| **name == object_ref.name)
                .map(std::mem::take)
                .count()
                > 0
        });
        objects.framebuffers.sweep(thorough).for_each(drop);
        objects.renderbuffers.sweep(thorough).for_each(|buffer| buffer.delete(&mut self.device));
        objects.textures.sweep(thorough).for_each(|texture| texture.delete(&mut self.device));
    }
}

#[derive(Default)]
struct Group {
    objects: Mutex<Objects>,
    peers: Arc<Peers>,
}

/// The objects of one or more contexts.
#[doc(hidden)]
#[derive(Clone, Default)]
pub struct ShareGroup(Arc<Group>);

impl ShareGroup {
    #[inline]
    pub(crate) fn lock(&self) -> MutexGuard<'_, Objects> {
        crate::gl::lock(&self.0.objects)
    }

    pub(crate) fn peers(&self) -> Arc<Peers> {
        self.0.peers.clone()
    }

    /// Whether another context may have changed an object. Binding it again must then not be skipped.
    #[inline]
    pub(crate) fn has_several_members(&self) -> bool {
        self.0.peers.are_several()
    }

    /// Frees the objects on the host, if nothing else holds them.
    pub(crate) fn release(self, device: &mut Device) {
        if let Some(group) = Arc::into_inner(self.0) {
            let objects = group.objects.into_inner().unwrap_or_else(PoisonError::into_inner);
            objects.textures.into_objects().for_each(|texture| texture.delete(device));
            objects.renderbuffers.into_objects().for_each(|buffer| buffer.delete(device));
            objects.buffers.into_objects().for_each(|buffer| buffer.delete(device));
            objects.lists.into_objects().for_each(|list| List::release(list, device));
            device.delete_fence();
        }
    }
}
