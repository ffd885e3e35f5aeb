//! `glCallLists`, which takes the names of display lists in ten types.

use std::ffi::c_void;

use glclassic::{Gl, consts::*};

use super::{
    errors::{CallError, Outcome, Raw, not_negative},
    memory,
};

/// The registry's generator leaves out the names that start with a digit.
const TWO_BYTES: u32 = 0x1407;
const THREE_BYTES: u32 = 0x1408;
const FOUR_BYTES: u32 = 0x1409;

pub unsafe fn call_lists(gl: &mut Gl, count: i32, kind: Raw, names: *const c_void) -> Outcome {
    // A negative name wraps around, and so counts back from the list base.
    macro_rules! read {
        ($ty:ty, $widen:expr) => {
            // SAFETY: the call reads `count` names of that type.
            unsafe { memory::elements(names.cast::<$ty>(), not_negative(count)?) }?.map($widen).collect()
        };
    }
    let names: Vec<u32> = match kind.0 {
        BYTE => read!(i8, |name| name as u32),
        UNSIGNED_BYTE => read!(u8, u32::from),
        SHORT => read!(i16, |name| name as u32),
        UNSIGNED_SHORT => read!(u16, u32::from),
        INT | UNSIGNED_INT => read!([u8; 4], u32::from_ne_bytes),
        FLOAT => read!(f32, |name| name as i32 as u32),
        TWO_BYTES => read!([u8; 2], |name| u16::from_be_bytes(name).into()),
        THREE_BYTES => read!([u8; 3], |[high, middle, low]| u32::from_be_bytes([0, high, middle, low])),
        FOUR_BYTES => read!([u8; 4], u32::from_be_bytes),
        other => return Err(CallError::unknown(other, "type of list names")),
    };
    gl.call_lists(&names);
    Ok(())
}
