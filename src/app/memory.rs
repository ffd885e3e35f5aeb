//! Asks for memory before a large picture takes it, since running out would abort.

/// Fails unless a picture of this size can be allocated with so many bytes for each pixel.
pub(crate) fn check_memory([width, height]: [u32; 2], bytes_a_pixel: usize) -> Result<(), String> {
    let bytes = (width as usize * height as usize).saturating_mul(bytes_a_pixel);
    let mut room = Vec::<u8>::new();
    let outcome = room.try_reserve_exact(bytes);
    // The compiler may leave out an allocation that nothing uses.
    std::hint::black_box(&room);
    let mebibytes = bytes.div_ceil(1 << 20);
    outcome.map_err(|_| {
        format!("there is not enough memory: a picture of {width}x{height} needs {mebibytes} MiB more")
    })
}
