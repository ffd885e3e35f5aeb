//! Matrices and clip planes.

use glclassic::{ClipPlane, Gl, glam::Mat4};

use super::{errors::Outcome, memory, number::Number};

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

adapters! {
    translate<T>(x: T, y: T, z: T) => translate([x, y, z].map(T::plain));
    scale<T>(x: T, y: T, z: T) => scale([x, y, z].map(T::plain));
    rotate<T>(degrees: T, x: T, y: T, z: T) => rotate(degrees.plain(), [x, y, z].map(T::plain));
}

pub unsafe fn clip_plane(gl: &mut Gl, plane: ClipPlane, equation: *const f64) -> Outcome {
    // SAFETY: the call reads four numbers.
    gl.clip_plane(plane, unsafe { memory::array::<_, 4>(equation) }?.map(f64::plain));
    Ok(())
}
