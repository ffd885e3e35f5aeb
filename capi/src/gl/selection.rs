//! Selection and feedback. The context fills a buffer of its own, and `glRenderMode` copies that out.

use std::ptr;

use glclassic::{FeedbackType, Gl, GlError, RenderMode};

use super::{
    errors::{CallError, Outcome},
    memory,
};

fn address<T>(size: i32, buffer: *mut T) -> Outcome<usize> {
    if buffer.is_null() && size > 0 {
        return Err(CallError::new(
            GlError::InvalidValue,
            "the buffer is null",
            "Pass room for that many numbers",
        ));
    }
    Ok(buffer.expose_provenance())
}

pub unsafe fn select_buffer(gl: &mut Gl, size: i32, buffer: *mut u32) -> Outcome {
    address(size, buffer).map(|address| gl.raw_select_buffer(size, address))
}

pub unsafe fn feedback_buffer(gl: &mut Gl, size: i32, kind: FeedbackType, buffer: *mut f32) -> Outcome {
    address(size, buffer).map(|address| gl.raw_feedback_buffer(size, kind, address))
}

pub unsafe fn render_mode(gl: &mut Gl, mode: RenderMode) -> Outcome<i32> {
    let count = gl.render_mode(mode);
    // A call that failed returns 0 too, and then the context still holds the results of an earlier one.
    if count != 0 {
        let [hits, feedback] = gl.raw_report_addresses();
        // SAFETY: the program gave these buffers for this moment, and the numbers are cut to their sizes.
        unsafe {
            memory::write(ptr::with_exposed_provenance_mut(hits), gl.selection().iter().copied())?;
            memory::write(ptr::with_exposed_provenance_mut(feedback), gl.feedback().iter().copied())?;
        }
    }
    Ok(count)
}
