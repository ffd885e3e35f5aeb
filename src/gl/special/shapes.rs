//! Keeps the shapes of GLU and GLUT as display lists without names, so that they are tessellated once.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{
    list_compiler::Compiler,
    lists::{List, OpenList},
};
use crate::{gl::Gl, render::Device, types::ListMode};

/// Past either of these the cache starts anew.
const MOST_SHAPES: usize = 4096;
const MOST_BYTES: usize = 32 << 20;

/// The call that draws a shape, and all that its vertices depend on.
type ShapeKey = (&'static str, [u32; 10]);

#[derive(Default)]
pub(crate) struct ShapeCache {
    /// A shape has no list until it is drawn for the second time, since one that grows never is.
    lists: FxHashMap<ShapeKey, Option<Arc<List>>>,
    bytes: usize,
}

impl ShapeCache {
    pub fn clear(&mut self, device: &mut Device) {
        self.lists.drain().filter_map(|(_, list)| list).for_each(|list| List::release(list, device));
        self.bytes = 0;
    }
}

impl Gl {
    /// Has the effect of `draw`, which only sends geometry, and sends the same for the same `call` and `numbers`.
    #[doc(hidden)]
    #[track_caller]
    pub fn raw_shape(&mut self, call: &'static str, numbers: &[f32], draw: impl FnOnce(&mut Self)) {
        let key = (call, std::array::from_fn(|at| numbers.get(at).map_or(0, |number| number.to_bits())));
        let machine = &mut self.machine;
        if machine.recording || machine.open.is_some() || machine.observers.see_draws {
            return draw(self);
        }
        let cache = &mut machine.own.lists.shapes;
        if cache.lists.len() >= MOST_SHAPES || cache.bytes >= MOST_BYTES {
            cache.clear(&mut machine.device);
        }
        let list = match cache.lists.get(&key) {
            Some(Some(list)) => list.clone(),
            Some(None) => {
                let Some(list) = self.compile_shape(draw) else { return };
                self.machine.own.lists.shapes.lists.insert(key, Some(list.clone()));
                list
            }
            None => {
                cache.lists.insert(key, None);
                return draw(self);
            }
        };
        self.machine.diagnostics.caller = std::panic::Location::caller();
        self.machine.run_list(&list);
    }

    fn compile_shape(&mut self, draw: impl FnOnce(&mut Self)) -> Option<Arc<List>> {
        let compiler = Some(Compiler::default());
        (self.machine.own.lists.open, self.machine.recording) =
            (Some(OpenList { name: 0, mode: ListMode::Compile, compiler }), true);
        draw(self);
        let machine = &mut self.machine;
        let compiler = machine.own.lists.open.take().and_then(|open| open.compiler);
        machine.update_recording();
        let (items, bytes) = compiler?.finish().map_err(|fault| machine.refuse(&"a shape", fault)).ok()?;
        machine.own.lists.shapes.bytes += bytes;
        Some(Arc::new(List(items)))
    }
}
