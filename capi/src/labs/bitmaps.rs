//! `auxDIBImageLoad` and `LoadImage`.

use std::{ffi::c_char, ptr::null_mut};

use super::{allocated, load, path};

/// `AUX_RGBImageRec`
#[repr(C)]
struct Record {
    size: [u32; 2],
    data: *mut u8,
}

/// `BITMAP`
#[repr(C)]
struct Bitmap {
    kind: u32,
    size: [u32; 2],
    row_bytes: u32,
    planes: u16,
    pixel_bits: u16,
    bits: *mut u8,
}

/// Where a BMP file has the number of bits in a pixel.
const BIT_COUNT: usize = 28;

exports! {
    glclassic_aux_image(name: *const c_char) -> *mut Record {
        let Ok((image, _)) = load(path(name)) else { return null_mut() };
        let (image, record) = (image.flipv().into_rgb8(), allocated(&[], size_of::<Record>(), 0).cast::<Record>());
        // The rows are not padded, but GL reads as if they were unless the lab changes the alignment.
        record.write(Record { size: image.dimensions().into(), data: allocated(&image, 0, 3 * image.height() as usize) });
        record
    }

    glclassic_load_bitmap(name: *const c_char) -> *mut Bitmap {
        let Ok((image, file)) = load(path(name)) else { return null_mut() };
        let (image, channels) = (image.into_rgba8(), if file.get(BIT_COUNT) == Some(&32) { 4 } else { 3 });
        let (row_bytes, mut bits) = ((image.width() * channels).next_multiple_of(4), Vec::new());
        for row in image.rows().rev() {
            bits.extend(row.flat_map(|it| [it[2], it[1], it[0], it[3]].into_iter().take(channels as usize)));
            bits.resize(bits.len().next_multiple_of(4), 0);
        }
        // One block holds both, since `DeleteObject` frees only one.
        let bitmap = allocated(&bits, size_of::<Bitmap>(), 0).cast::<Bitmap>();
        let (size, pixel_bits) = (image.dimensions().into(), 8 * channels as u16);
        bitmap.write(Bitmap { kind: 0, size, row_bytes, planes: 1, pixel_bits, bits: bitmap.add(1).cast() });
        bitmap
    }
}
