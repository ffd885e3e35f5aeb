//! Buffer objects.

use crate::types::{BufferAccess, BufferUsage};

/// The bytes stay in our memory: legacy arrays come in types and layouts that the host cannot read.
#[derive(Clone, Debug)]
pub(crate) struct Buffer {
    pub bytes: Vec<u8>,
    pub usage: BufferUsage,
    pub access: BufferAccess,
    pub mapped: bool,
}

impl Default for Buffer {
    fn default() -> Self {
        Self {
            bytes: Vec::new(),
            usage: BufferUsage::StaticDraw,
            access: BufferAccess::ReadWrite,
            mapped: false,
        }
    }
}
