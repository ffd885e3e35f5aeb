//! Vertices, their attributes, and the raster position.

use glclassic::{Color, Coords, Gl, TextureUnit};

use super::{errors::Outcome, memory, number::Number};

#[inline(always)]
pub(super) fn coords<T: Number, const N: usize>(numbers: [T; N]) -> Coords {
    numbers.map(T::plain).into()
}

/// Going through `Coords` fills in a missing alpha with 1, as it does a missing w.
#[inline(always)]
pub(super) fn channels<T: Number, const N: usize>(numbers: [T; N]) -> Color {
    Color(Coords::from(numbers.map(T::normalized)).0)
}

macro_rules! vectors {
    ($($method:ident($convert:expr $(, $unit:ident)?);)+) => {$(
        #[inline(always)]
        pub fn $method<T: Number, const N: usize>(gl: &mut Gl, $($unit: TextureUnit,)? numbers: [T; N]) -> Outcome {
            gl.$method($($unit,)? $convert(numbers));
            Ok(())
        }
    )+};
}

vectors! {
    vertex(coords);
    tex_coord(coords);
    multi_tex_coord(coords, unit);
    raster_pos(coords);
    window_pos(coords);
    color(channels);
    secondary_color(channels);
    normal(|numbers| channels(numbers).0.truncate());
}

macro_rules! scalars {
    ($($method:ident, $vector:ident;)+) => {$(
        pub fn $method(gl: &mut Gl, number: impl Number) -> Outcome {
            gl.$method(number.plain());
            Ok(())
        }

        pub unsafe fn $vector(gl: &mut Gl, number: *const impl Number) -> Outcome {
            // SAFETY: the call reads one number.
            let [number] = unsafe { memory::array(number) }?;
            $method(gl, number)
        }
    )+};
}

scalars! {
    fog_coord, fog_coord_v;
    index, index_v;
}

pub unsafe fn edge_flagv(gl: &mut Gl, boundary: *const u8) -> Outcome {
    // SAFETY: the call reads one flag.
    let [boundary] = unsafe { memory::array(boundary) }?;
    gl.edge_flag(boundary != 0);
    Ok(())
}

adapters! {
    rect<T>(x1: T, y1: T, x2: T, y2: T) => rect([x1, y1].map(T::plain), [x2, y2].map(T::plain));
}

pub unsafe fn rect_v<T: Number>(gl: &mut Gl, from: *const T, to: *const T) -> Outcome {
    // SAFETY: the call reads two numbers of each corner.
    let ([x1, y1], [x2, y2]) = unsafe { (memory::array(from)?, memory::array(to)?) };
    rect(gl, x1, y1, x2, y2)
}
