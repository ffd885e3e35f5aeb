//! Matrices, the viewport and clip planes.

use glclassic::{ClipPlane, Gl, MatrixMode, glam::Mat4};

use super::{memory, number::Number, refusal::Outcome};

forward! {
    matrix_mode(mode: MatrixMode);
    push_matrix();
    pop_matrix();
    load_identity();
    viewport(x: i32, y: i32, width: i32, height: i32);
}

macro_rules! matrices {
    ($($call:ident => $method:ident($arrange:expr);)+) => {$(
        pub unsafe fn $call<T: Number>(gl: &mut Gl, numbers: *const T) -> Outcome {
            // SAFETY: the call reads sixteen numbers.
            let numbers = unsafe { memory::array(numbers) }?;
            gl.$method($arrange(&Mat4::from_cols_array(&numbers.map(T::plain))));
            Ok(())
        }
    )+};
}

matrices! {
    load_matrix => load_matrix(Mat4::clone);
    mult_matrix => mult_matrix(Mat4::clone);
    load_transpose_matrix => load_matrix(Mat4::transpose);
    mult_transpose_matrix => mult_matrix(Mat4::transpose);
}

/// Calls of plain numbers, which the safe API takes as floats.
macro_rules! numbers {
    ($($method:ident($($number:ident),+) => ($($argument:expr),+);)+) => {$(
        #[inline]
        pub fn $method<T: Number>(gl: &mut Gl, $($number: T),+) -> Outcome {
            $(let $number = $number.plain();)+
            gl.$method($($argument),+);
            Ok(())
        }
    )+};
}

numbers! {
    translate(x, y, z) => ([x, y, z]);
    scale(x, y, z) => ([x, y, z]);
    rotate(degrees, x, y, z) => (degrees, [x, y, z]);
    ortho(left, right, bottom, top, near, far) => (left, right, bottom, top, near, far);
    frustum(left, right, bottom, top, near, far) => (left, right, bottom, top, near, far);
    depth_range(near, far) => (near, far);
}

pub unsafe fn clip_plane(gl: &mut Gl, plane: ClipPlane, equation: *const f64) -> Outcome {
    // SAFETY: the call reads four numbers.
    gl.clip_plane(plane, unsafe { memory::array::<_, 4>(equation) }?.map(f64::plain));
    Ok(())
}
