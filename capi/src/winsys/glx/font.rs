//! Display lists of bitmaps, from the glyphs of an X font.

use std::ffi::{c_int, c_uint};

use glclassic::prelude::*;
use x11_dl::xlib::{Display, XChar2b, XCharStruct, XFontStruct, XYPixmap};

use super::{glXGetCurrentDisplay, xlib};
use crate::{current, winsys::Handle};

/// A glyph's box and advance, and its bits: rows of whole bytes, from the bottom up.
///
/// # Safety
/// The font is one of this open display's.
unsafe fn glyph(display: *mut Display, font: *mut XFontStruct, code: c_int) -> (XCharStruct, Vec<u8>) {
    let (x, text) = (xlib(), XChar2b { byte1: (code >> 8) as u8, byte2: code as u8 });
    // SAFETY: the caller's promise; `XCharStruct` is six numbers, and only pixels of the image are read.
    unsafe {
        let mut shape: XCharStruct = std::mem::zeroed();
        (x.XTextExtents16)(font, &text, 1, &mut 0, &mut 0, &mut 0, &mut shape);
        let [width, height] = size(&shape);
        let row = (width as usize).div_ceil(8);
        let mut bits = vec![0; row * height as usize];
        if bits.is_empty() {
            return (shape, bits);
        }

        let (wide, high) = (width as c_uint, height as c_uint);
        let pixmap = (x.XCreatePixmap)(display, (x.XDefaultRootWindow)(display), wide, high, 1);
        // A new graphics context draws with 0.
        let pen = (x.XCreateGC)(display, pixmap, 0, std::ptr::null_mut());
        (x.XFillRectangle)(display, pixmap, pen, 0, 0, wide, high);
        (x.XSetForeground)(display, pen, 1);
        (x.XSetFont)(display, pen, (*font).fid);
        (x.XDrawString16)(display, pixmap, pen, -c_int::from(shape.lbearing), shape.ascent.into(), &text, 1);
        let image = (x.XGetImage)(display, pixmap, 0, 0, wide, high, 1, XYPixmap);
        if !image.is_null() {
            for (line, y) in bits.chunks_mut(row).zip((0..height).rev()) {
                for column in (0..width).filter(|&column| (x.XGetPixel)(image, column, y) != 0) {
                    line[column as usize / 8] |= 0x80 >> (column % 8);
                }
            }
            (x.XDestroyImage)(image);
        }
        (x.XFreeGC)(display, pen);
        (x.XFreePixmap)(display, pixmap);
        (shape, bits)
    }
}

fn size(shape: &XCharStruct) -> [c_int; 2] {
    [shape.rbearing - shape.lbearing, shape.ascent + shape.descent].map(|side| side.max(0).into())
}

guarded_exports! {
    glXUseXFont(font: Handle, first: c_int, count: c_int, first_list: c_int) {
        use PixelStoreParam::*;
        let display = glXGetCurrentDisplay() as *mut Display;
        let info = if display.is_null() { return } else { (xlib().XQueryFont)(display, font as _) };
        if info.is_null() {
            return log::warn!("glXUseXFont: {font:#x} is not a font");
        }
        let glyphs: Vec<_> =
            (first..first.saturating_add(count)).map(|code| glyph(display, info, code)).collect();
        (xlib().XFreeFontInfo)(std::ptr::null_mut(), info, 1);

        current::with(|gl| {
            gl.push_client_attrib(ClientAttribMask::PIXEL_STORE);
            for name in [UnpackLsbFirst, UnpackRowLength, UnpackSkipRows, UnpackSkipPixels] {
                gl.pixel_store(name, 0);
            }
            gl.pixel_store(UnpackAlignment, 1);
            for (offset, (shape, bits)) in glyphs.iter().enumerate() {
                gl.new_list((first_list as u32).wrapping_add(offset as u32), ListMode::Compile);
                let origin = vec2(-f32::from(shape.lbearing), shape.descent.into());
                gl.bitmap(Pixels::bitmap(size(shape), bits), origin, vec2(shape.width.into(), 0.0));
                gl.end_list();
            }
            gl.pop_client_attrib();
        });
    }
}
