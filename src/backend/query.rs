//! Occlusion queries. ES tells only whether any sample passed, so there a count is 0 or 1.

use glow::HasContext;

use super::{Device, named};

#[derive(Clone, Copy, Debug)]
pub(crate) struct HostQuery {
    handle: glow::Query,
    /// What it had counted when it was last paused.
    earlier: u32,
}

impl Device {
    fn query_target(&self) -> u32 {
        if self.caps.is_core() { glow::SAMPLES_PASSED } else { glow::ANY_SAMPLES_PASSED }
    }

    pub fn begin_query(&mut self, reused: Option<HostQuery>) -> HostQuery {
        let gl = self.enter();
        self.stats.objects += i64::from(reused.is_none());
        // SAFETY: see the module's note.
        let handle = reused.map_or_else(|| named(unsafe { gl.create_query() }), |query| query.handle);
        let query = HostQuery { handle, earlier: 0 };
        self.resume_query(Some(query));
        query
    }

    /// Gives the query that was counting, as it is to be asked.
    pub fn end_query(&mut self) -> Option<HostQuery> {
        let query = self.counting.take()?;
        // SAFETY: see the module's note.
        unsafe { self.enter().end_query(self.query_target()) };
        Some(query)
    }

    /// Comes before draws that are not the program's. The result goes to `resume_query` after them.
    pub fn pause_query(&mut self) -> Option<HostQuery> {
        self.end_query().map(|query| HostQuery { earlier: self.count(query), ..query })
    }

    pub fn resume_query(&mut self, paused: Option<HostQuery>) {
        if let Some(query) = paused {
            self.counting = paused;
            // SAFETY: see the module's note.
            unsafe { self.enter().begin_query(self.query_target(), query.handle) };
        }
    }

    /// Waits for the result.
    pub fn count(&mut self, query: HostQuery) -> u32 {
        // SAFETY: see the module's note.
        let last = unsafe { self.enter().get_query_parameter_u32(query.handle, glow::QUERY_RESULT) };
        if self.caps.is_core() { last.saturating_add(query.earlier) } else { last | query.earlier }
    }

    pub fn has_counted(&mut self, query: HostQuery) -> bool {
        // SAFETY: see the module's note.
        unsafe { self.enter().get_query_parameter_u32(query.handle, glow::QUERY_RESULT_AVAILABLE) != 0 }
    }

    pub fn delete_query(&mut self, query: HostQuery) {
        // SAFETY: see the module's note.
        unsafe { self.enter().delete_query(query.handle) };
        self.stats.objects -= 1;
    }
}
