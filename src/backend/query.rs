//! Occlusion queries. ES tells only whether any sample passed, so there a count is 0 or 1.

use glow::HasContext;

use super::{Backend, QueryId, handles::named};

#[derive(Clone, Copy, Debug)]
pub(crate) struct HostQuery {
    pub id: QueryId,
    /// What it had counted when it was last paused.
    earlier: u32,
}

impl From<QueryId> for HostQuery {
    fn from(id: QueryId) -> Self {
        Self { id, earlier: 0 }
    }
}

impl Backend {
    fn query_target(&self) -> u32 {
        if self.caps.is_core() { glow::SAMPLES_PASSED } else { glow::ANY_SAMPLES_PASSED }
    }

    pub(super) fn create_query(&mut self, query: QueryId) {
        // SAFETY: see the module's note.
        query.register(named(unsafe { self.enter().create_query() }));
    }

    pub(super) fn end_query(&mut self) -> Option<HostQuery> {
        let query = self.active_query.take()?;
        // SAFETY: see the module's note.
        unsafe { self.enter().end_query(self.query_target()) };
        Some(query)
    }

    pub(super) fn pause_query(&mut self) -> Option<HostQuery> {
        self.end_query().map(|query| HostQuery { earlier: self.query_result(query), ..query })
    }

    pub(super) fn resume_query(&mut self, paused: Option<HostQuery>) {
        if let Some(query) = paused {
            self.active_query = paused;
            // SAFETY: see the module's note.
            unsafe { self.enter().begin_query(self.query_target(), query.id.resolve()) };
        }
    }

    pub(super) fn query_result(&mut self, query: HostQuery) -> u32 {
        // SAFETY: see the module's note.
        let last =
            unsafe { self.enter().waiting().get_query_parameter_u32(query.id.resolve(), glow::QUERY_RESULT) };
        if self.caps.is_core() { last.saturating_add(query.earlier) } else { last | query.earlier }
    }

    pub(super) fn is_query_done(&mut self, query: HostQuery) -> bool {
        // SAFETY: see the module's note.
        unsafe { self.enter().get_query_parameter_u32(query.id.resolve(), glow::QUERY_RESULT_AVAILABLE) != 0 }
    }

    pub(super) fn delete_query(&mut self, query: QueryId) {
        // SAFETY: see the module's note.
        unsafe { self.enter().delete_query(query.unregister()) };
    }
}
