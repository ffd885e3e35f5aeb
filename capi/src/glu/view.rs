//! Cameras and projections. Points keep C's doubles, which the Rust GLU does not take.

use glclassic::{
    glam::{DMat4, DVec3, DVec4},
    glu,
};

use crate::current;

#[unsafe(no_mangle)]
extern "C" fn gluLookAt(
    x: f64,
    y: f64,
    z: f64,
    to_x: f64,
    to_y: f64,
    to_z: f64,
    up_x: f64,
    up_y: f64,
    up_z: f64,
) {
    let [eye, center, up] =
        [[x, y, z], [to_x, to_y, to_z], [up_x, up_y, up_z]].map(|it| DVec3::from(it).as_vec3());
    current::enter("gluLookAt", |gl| glu::look_at(gl, eye, center, up));
}

#[unsafe(no_mangle)]
extern "C" fn gluPerspective(fovy: f64, aspect: f64, near: f64, far: f64) {
    current::enter("gluPerspective", |gl| {
        glu::perspective(gl, fovy as f32, aspect as f32, near as f32, far as f32)
    });
}

#[unsafe(no_mangle)]
extern "C" fn gluOrtho2D(left: f64, right: f64, bottom: f64, top: f64) {
    current::enter("gluOrtho2D", |gl| {
        glu::ortho_2d(gl, left as f32, right as f32, bottom as f32, top as f32)
    });
}

#[unsafe(no_mangle)]
extern "C" fn gluPickMatrix(x: f64, y: f64, width: f64, height: f64, viewport: &[i32; 4]) {
    current::enter_outer("gluPickMatrix", &[x, y, width, height], |gl| {
        glu::pick_matrix(gl, [x as f32, y as f32], [width as f32, height as f32], *viewport)
    });
}

fn both(modelview: &[f64; 16], projection: &[f64; 16]) -> DMat4 {
    DMat4::from_cols_array(projection) * DMat4::from_cols_array(modelview)
}

/// The middle and the half size of the box that normalised device coordinates map to.
fn window_box(viewport: &[i32; 4], near: f64, far: f64) -> (DVec3, DVec3) {
    let [x, y, width, height] = viewport.map(f64::from);
    let half = DVec3::new(width, height, far - near) / 2.0;
    (DVec3::new(x, y, near) + half, half)
}

/// # Safety
/// Each of `outs` can be written. They may be one place, for a program that wants only some.
unsafe fn answer<const N: usize>(numbers: Option<[f64; N]>, outs: [*mut f64; N]) -> i32 {
    let Some(numbers) = numbers.filter(|numbers| numbers.iter().all(|it| it.is_finite())) else { return 0 };
    // SAFETY: the caller's promise.
    outs.into_iter().zip(numbers).for_each(|(out, number)| unsafe { out.write(number) });
    1
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gluProject(
    x: f64,
    y: f64,
    z: f64,
    modelview: &[f64; 16],
    projection: &[f64; 16],
    viewport: &[i32; 4],
    out_x: *mut f64,
    out_y: *mut f64,
    out_z: *mut f64,
) -> i32 {
    crate::calls::note("gluProject");
    let (middle, half) = window_box(viewport, 0.0, 1.0);
    let window = middle + both(modelview, projection).project_point3(DVec3::new(x, y, z)) * half;
    // SAFETY: see the module's note.
    unsafe { answer(Some(window.to_array()), [out_x, out_y, out_z]) }
}

fn un_project(window: DVec4, matrix: DMat4, (middle, half): (DVec3, DVec3)) -> Option<DVec4> {
    Some(matrix.try_inverse()? * ((window.truncate() - middle) / half).extend(window.w))
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gluUnProject(
    x: f64,
    y: f64,
    z: f64,
    modelview: &[f64; 16],
    projection: &[f64; 16],
    viewport: &[i32; 4],
    out_x: *mut f64,
    out_y: *mut f64,
    out_z: *mut f64,
) -> i32 {
    crate::calls::note("gluUnProject");
    let object =
        un_project(DVec4::new(x, y, z, 1.0), both(modelview, projection), window_box(viewport, 0.0, 1.0));
    // SAFETY: see the module's note.
    unsafe { answer(object.map(|it| (it.truncate() / it.w).to_array()), [out_x, out_y, out_z]) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn gluUnProject4(
    x: f64,
    y: f64,
    z: f64,
    w: f64,
    modelview: &[f64; 16],
    projection: &[f64; 16],
    viewport: &[i32; 4],
    near: f64,
    far: f64,
    out_x: *mut f64,
    out_y: *mut f64,
    out_z: *mut f64,
    out_w: *mut f64,
) -> i32 {
    crate::calls::note("gluUnProject4");
    let object =
        un_project(DVec4::new(x, y, z, w), both(modelview, projection), window_box(viewport, near, far));
    // SAFETY: see the module's note.
    unsafe { answer(object.map(DVec4::into), [out_x, out_y, out_z, out_w]) }
}
