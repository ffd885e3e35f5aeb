//! `GLU_NURBS_TESSELLATOR`: the vertices are gathered while the context is held, and handed over afterwards.

use std::ffi::c_void;

use glclassic::{
    GlEnum, Primitive,
    glam::{Vec3, Vec4},
    glu::NurbsCallbacks,
};

use super::Callback;

// The callbacks, counted from `GLU_NURBS_BEGIN`. Those that also take the program's data come after them.
const FIRST_CALLBACK: u32 = 100164;
const BEGIN: usize = 0;
const VERTEX: usize = 1;
const NORMAL: usize = 2;
const COLOR: usize = 3;
const TEXTURE_COORD: usize = 4;
const END: usize = 5;
const KINDS: usize = 6;

enum Event {
    Begin(Primitive),
    Value(usize, Vec4),
    End,
}

#[derive(Default)]
pub struct Events(Vec<Event>);

impl NurbsCallbacks for Events {
    fn begin(&mut self, mode: Primitive) {
        self.0.push(Event::Begin(mode));
    }

    fn normal(&mut self, normal: Vec3) {
        self.0.push(Event::Value(NORMAL, normal.extend(0.0)));
    }

    fn color(&mut self, color: Vec4) {
        self.0.push(Event::Value(COLOR, color));
    }

    fn tex_coord(&mut self, at: Vec4) {
        self.0.push(Event::Value(TEXTURE_COORD, at));
    }

    fn vertex(&mut self, position: Vec3) {
        self.0.push(Event::Value(VERTEX, position.extend(1.0)));
    }

    fn end(&mut self) {
        self.0.push(Event::End);
    }
}

#[derive(Clone, Copy, Default)]
pub struct Callbacks {
    all: [Callback; 2 * KINDS],
    pub data: *mut c_void,
}

impl Callbacks {
    pub fn slot(&mut self, which: u32) -> Option<&mut Callback> {
        self.all.get_mut(which.wrapping_sub(FIRST_CALLBACK) as usize)
    }

    pub fn emit(self, events: Events) {
        for event in events.0 {
            match event {
                Event::Begin(mode) => call_back!(self.all, BEGIN, self.data, mode.raw() => u32),
                Event::Value(kind, mut value) => {
                    call_back!(self.all, kind, self.data, value.as_mut() => *mut [f32; 4])
                }
                Event::End => call_back!(self.all, END, self.data),
            }
        }
    }
}
