//! Wide strings, and `wglUseFontBitmaps`.

use std::{
    ffi::{CStr, c_char},
    ptr::null,
    slice,
};

use glclassic::{consts, files};

/// The numbers of GLUT's Helvetica 10, 12 and 18 and Times 24, each with the greatest height that it stands for.
const FONTS: [(usize, i32); 4] = [(6, 12), (7, 16), (8, 22), (5, i32::MAX)];
/// That of Windows' own font.
const USUAL_HEIGHT: i32 = 16;
/// A lab may ask for all of Unicode.
const MOST_LISTS: u32 = 0x10000;

unsafe extern "C" {
    // These are our own exports.
    safe fn glNewList(list: u32, mode: u32);
    safe fn glEndList();
    safe fn glutBitmapCharacter(font: usize, character: u32);
}

exports! {
    glclassic_narrow(wide: *const u32) -> *const c_char {
        if wide.is_null() {
            return null();
        }
        let codes = (0..).map(|at| *wide.add(at)).take_while(|&code| code != 0);
        crate::intern(&String::from_iter(codes.filter_map(char::from_u32)))
    }

    glclassic_widen(text: *const c_char, length: i32, wide: *mut u32, room: i32) -> i32 {
        let bytes = match usize::try_from(length) {
            Ok(length) => slice::from_raw_parts(text.cast(), length),
            Err(_) => CStr::from_ptr(text).to_bytes_with_nul(),
        };
        let (text, end) = bytes.strip_suffix(&[0]).map_or((bytes, None), |text| (text, Some(0)));
        let codes = Vec::from_iter(files::decode(text).chars().map(u32::from).chain(end));
        // Labs count characters as if they were in GBK, and then draw that many.
        (0..bytes.len().min(room.max(0) as usize)).for_each(|at| *wide.add(at) = codes.get(at).copied().unwrap_or(0));
        if room > 0 { room.min(codes.len() as i32) } else { codes.len() as i32 }
    }

    glclassic_font_lists(height: i32, first: u32, count: u32, list: u32) {
        let height = if height == 0 { USUAL_HEIGHT } else { height };
        let font = FONTS.iter().find(|font| height <= font.1).map_or(0, |font| font.0);
        for at in 0..count.min(MOST_LISTS) {
            glNewList(list.wrapping_add(at), consts::COMPILE);
            let code = first.wrapping_add(at);
            glutBitmapCharacter(font, if code > 0xff { '?'.into() } else { code });
            glEndList();
        }
    }
}
