//! Occlusion queries. ES tells only whether any sample passed, so there a count is 0 or 1.

use glow::HasContext;

use super::{Device, named};

#[derive(Clone, Copy, Debug)]
pub(crate) struct HostQuery(glow::Query);

impl Device {
    fn query_target(&self) -> u32 {
        if self.caps.is_core() { glow::SAMPLES_PASSED } else { glow::ANY_SAMPLES_PASSED }
    }

    pub fn begin_query(&mut self, reused: Option<HostQuery>) -> HostQuery {
        let gl = self.enter();
        self.stats.objects += i64::from(reused.is_none());
        // SAFETY: see the module's note.
        unsafe {
            let query = reused.unwrap_or_else(|| HostQuery(named(gl.create_query())));
            gl.begin_query(self.query_target(), query.0);
            query
        }
    }

    pub fn end_query(&mut self) {
        // SAFETY: see the module's note.
        unsafe { self.enter().end_query(self.query_target()) };
    }

    /// `name` is `GL_QUERY_RESULT`, which waits, or `GL_QUERY_RESULT_AVAILABLE`.
    pub fn ask_query(&mut self, query: HostQuery, name: u32) -> u32 {
        // SAFETY: see the module's note.
        unsafe { self.enter().get_query_parameter_u32(query.0, name) }
    }

    pub fn delete_query(&mut self, query: HostQuery) {
        // SAFETY: see the module's note.
        unsafe { self.enter().delete_query(query.0) };
        self.stats.objects -= 1;
    }
}
