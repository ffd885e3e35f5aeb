//! Occlusion queries.

use super::objects::DRAW;
use crate::{
    backend::HostQuery,
    gl::{Gl, Machine, objects::names::Names},
    render::Device,
    types::*,
};

#[derive(Default)]
pub(crate) struct Queries {
    objects: Names<HostQuery>,
    /// 0 while none counts.
    active: u32,
    /// The pixels of the largest framebuffer that a query has ended in.
    most_pixels: usize,
}

impl Queries {
    pub fn is_counting(&self) -> bool {
        self.active != 0
    }

    pub fn delete(self, device: &mut Device) {
        device.end_query();
        self.objects.into_objects().for_each(|query| device.free_query(query.id));
    }
}

impl Machine {
    pub(crate) fn begin_query(&mut self, _: QueryTarget, name: u32) -> Outcome {
        let active = self.own.queries.active;
        ensure!(name != 0, InvalidOperation, "0 names no query", "Take a name from glGenQueries");
        ensure!(active == 0, InvalidOperation, "query {active} is still counting", "Call glEndQuery first");
        self.draw_batch();
        let slot = self.own.queries.objects.slot(name);
        *slot = Some(slot.map_or_else(|| self.device.new_query(), |query| query.id).into());
        self.device.resume_query(*slot);
        self.own.queries.active = name;
        Ok(())
    }

    pub(crate) fn end_query(&mut self, _: QueryTarget) -> Outcome {
        ensure!(
            self.own.queries.active != 0,
            InvalidOperation,
            "no query is counting",
            "Call glBeginQuery first"
        );
        self.draw_batch();
        *self.own.queries.objects.slot(self.own.queries.active) = self.device.end_query();
        self.own.queries.active = 0;
        let pixels = self.frame(DRAW).map_or(1, |frame| frame.rect().area());
        self.own.queries.most_pixels = self.own.queries.most_pixels.max(pixels);
        Ok(())
    }

    pub(crate) fn delete_queries(&mut self, names: Data<u32>) -> Outcome {
        for &name in names.iter().filter(|&&name| name != 0) {
            if name == self.own.queries.active {
                self.end_query(QueryTarget::SamplesPassed)?;
            }
            if let Some(query) = self.own.queries.objects.remove(name) {
                self.device.free_query(query.id);
            }
        }
        Ok(())
    }
}

impl Gl {
    /// A name that no query has.
    #[doc(alias = "glGenQueries")]
    #[track_caller]
    pub fn gen_query(&mut self) -> u32 {
        self.ask("glGenQueries", |machine| Ok(machine.own.queries.objects.reserve(1))).unwrap_or(0)
    }

    /// Whether a query of this name has begun, and not been deleted since.
    #[doc(alias = "glIsQuery")]
    #[track_caller]
    pub fn is_query(&mut self, name: u32) -> bool {
        self.ask("glIsQuery", |machine| Ok(machine.own.queries.objects.get(name).is_some())).unwrap_or(false)
    }

    /// [`consts::CURRENT_QUERY`] or [`consts::QUERY_COUNTER_BITS`].
    #[doc(alias = "glGetQueryiv")]
    #[track_caller]
    pub fn get_query(&mut self, _target: QueryTarget, name: u32) -> Value {
        self.ask_value("glGetQueryiv", |machine| match name {
            consts::CURRENT_QUERY => Ok(machine.own.queries.active.get()),
            // No bits are GL's way to say that a result is no count.
            consts::QUERY_COUNTER_BITS => {
                Ok(Value::count(if machine.device.caps.is_core() { 32 } else { 0 }))
            }
            _ => Err(crate::gl::query::get::unknown_name(name)),
        })
    }

    /// [`consts::QUERY_RESULT`], which waits for the count, or [`consts::QUERY_RESULT_AVAILABLE`].
    #[doc(alias = "glGetQueryObjectuiv")]
    #[track_caller]
    pub fn get_query_object(&mut self, query: u32, name: u32) -> Value {
        self.ask_value("glGetQueryObject", |machine| {
            let queries = &machine.own.queries;
            let host = queries.objects.get(query).filter(|_| query != queries.active).ok_or_else(|| {
                Fault::new(
                    GlError::InvalidOperation,
                    format_args!("query {query} has not ended"),
                    "Call glBeginQuery and glEndQuery first",
                )
            })?;
            match name {
                consts::QUERY_RESULT if machine.device.caps.is_core() => {
                    Ok(machine.device.query_result(*host).get())
                }
                // ES tells only whether any sample passed. A program that culls below a threshold must not lose objects.
                consts::QUERY_RESULT => {
                    Ok((machine.device.query_result(*host) * queries.most_pixels as u32).get())
                }
                consts::QUERY_RESULT_AVAILABLE => Ok(u32::from(machine.device.is_query_done(*host)).get()),
                _ => Err(crate::gl::query::get::unknown_name(name)),
            }
        })
    }
}
