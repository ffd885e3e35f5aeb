//! Spheres, cylinders and disks.

use glclassic::glu::Quadric;

use super::{Callback, ERROR, checked, parse_enum, report, unknown};

#[derive(Clone, Copy, Default)]
struct Object {
    quadric: Quadric,
    on_error: Callback,
}

/// # Safety
/// `object` is null, or from `gluNewQuadric`.
unsafe fn edit(object: *mut Object, change: impl FnOnce(&mut Object) -> Result<(), u32>) {
    // SAFETY: the caller's promise. The reference ends before the callback.
    match unsafe { object.as_mut() }.map(|object| (change(object), object.on_error)) {
        Some((outcome, on_error)) => report(on_error, outcome),
        None => log::warn!("a quadric is null, so nothing is drawn. Get one from gluNewQuadric."),
    }
}

#[unsafe(no_mangle)]
extern "C" fn gluNewQuadric() -> Box<Object> {
    crate::calls::note("gluNewQuadric");
    Box::default()
}

#[unsafe(no_mangle)]
extern "C" fn gluDeleteQuadric(_: Option<Box<Object>>) {
    crate::calls::note("gluDeleteQuadric");
}

/// Defines calls on a quadric. The error of a body goes to the error callback.
macro_rules! calls {
    ($($name:ident($object:ident $(, $argument:ident: $type:ty)*) $body:block)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name(object: *mut Object $(, $argument: $type)*) {
            crate::calls::note(stringify!($name));
            // SAFETY: see the module's note.
            unsafe { edit(object, |$object| $body) }
        }
    )*};
}

calls! {
    gluQuadricCallback(it, which: u32, callback: Callback) {
        (which == ERROR).then(|| it.on_error = callback).ok_or_else(|| unknown("gluQuadricCallback", which))
    }
    gluQuadricDrawStyle(it, raw: u32) { parse_enum("gluQuadricDrawStyle", raw).map(|new| it.quadric.draw_style = new) }
    gluQuadricNormals(it, raw: u32) { parse_enum("gluQuadricNormals", raw).map(|new| it.quadric.normals = new) }
    gluQuadricOrientation(it, raw: u32) {
        parse_enum("gluQuadricOrientation", raw).map(|new| it.quadric.orientation = new)
    }
    gluQuadricTexture(it, texture: u8) {
        it.quadric.texture = texture != 0;
        Ok(())
    }
    gluSphere(it, radius: f64, slices: i32, stacks: i32) {
        checked(|gl| it.quadric.sphere(gl, radius as f32, slices, stacks))
    }
    gluCylinder(it, base: f64, top: f64, height: f64, slices: i32, stacks: i32) {
        checked(|gl| it.quadric.cylinder(gl, base as f32, top as f32, height as f32, slices, stacks))
    }
    gluDisk(it, inner: f64, outer: f64, slices: i32, loops: i32) {
        checked(|gl| it.quadric.disk(gl, inner as f32, outer as f32, slices, loops))
    }
    gluPartialDisk(it, inner: f64, outer: f64, slices: i32, loops: i32, start: f64, sweep: f64) {
        let [inner, outer, start, sweep] = [inner, outer, start, sweep].map(|number| number as f32);
        checked(|gl| it.quadric.partial_disk(gl, inner, outer, slices, loops, start, sweep))
    }
}
