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
    /// The one that is being compiled.
    open: Option<ShapeKey>,
}

impl ShapeCache {
    pub fn clear(&mut self, device: &mut Device) {
        self.lists.drain().filter_map(|(_, list)| list).for_each(|list| List::release(list, device));
        self.bytes = 0;
    }
}

impl Gl {
    /// Draws a shape that is known. If this is true, the caller sends its geometry instead, which is the same for the same
    /// `call` and `numbers`, and then calls [`raw_end_shape`](Self::raw_end_shape). A closure would hide the user's line.
    #[doc(hidden)]
    #[track_caller]
    pub fn raw_begin_shape(&mut self, call: &'static str, numbers: &[f32]) -> bool {
        let key = (call, std::array::from_fn(|at| numbers.get(at).map_or(0, |number| number.to_bits())));
        let machine = &mut self.machine;
        if machine.recording || machine.open.is_some() || machine.observers.see_draws {
            self.note_caller();
            return true;
        }
        let lists = &mut machine.own.lists;
        if lists.shapes.lists.len() >= MOST_SHAPES || lists.shapes.bytes >= MOST_BYTES {
            lists.shapes.clear(&mut machine.device);
        }
        match lists.shapes.lists.get(&key) {
            Some(Some(list)) => {
                let list = list.clone();
                machine.diagnostics.caller = std::panic::Location::caller();
                machine.run_list(&list);
                return false;
            }
            Some(None) => {
                lists.shapes.open = Some(key);
                lists.open =
                    Some(OpenList { name: 0, mode: ListMode::Compile, compiler: Some(Compiler::default()) });
                machine.recording = true;
            }
            None => drop(lists.shapes.lists.insert(key, None)),
        }
        true
    }

    #[doc(hidden)]
    pub fn raw_end_shape(&mut self) {
        let machine = &mut self.machine;
        let Some(key) = machine.own.lists.shapes.open.take() else { return };
        let compiler = machine.own.lists.open.take().and_then(|open| open.compiler);
        machine.update_recording();
        match compiler.map(Compiler::finish) {
            Some(Ok((items, bytes))) => {
                let (list, cache) = (Arc::new(List(items)), &mut machine.own.lists.shapes);
                cache.bytes += bytes;
                cache.lists.insert(key, Some(list.clone()));
                machine.run_list(&list);
            }
            Some(Err(fault)) => machine.refuse(&key.0, fault),
            None => {}
        }
    }
}
