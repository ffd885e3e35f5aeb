//! The frames' calls, made straight on the driver's functions.

use std::ffi::c_void;

use glclassic::{prelude::*, testing::Driver};

use crate::workloads::Calls;

macro_rules! legacy {
    ($($name:ident($($arg:ident: $ty:ty),*) => $function:ident($($value:expr => $c_type:ty),*);)+) => {
        /// Only for use while its driver is active.
        pub struct Legacy {
            $($name: unsafe extern "system" fn($($c_type),*),)+
        }

        impl Legacy {
            pub fn load(driver: &mut Driver) -> Self {
                // SAFETY: each signature is the registry's.
                unsafe {
                    Self {$(
                        $name: std::mem::transmute::<*const c_void, unsafe extern "system" fn($($c_type),*)>(
                            driver.function(stringify!($function)),
                        ),
                    )+}
                }
            }

            $(#[inline(always)]
            pub fn $name(&mut self, $($arg: $ty),*) {
                // SAFETY: the driver is active, and each pointer has as many numbers as the call reads.
                unsafe { (self.$name)($($value),*) }
            })+
        }
    };
}

macro_rules! calls {
    ($($name:ident($($arg:ident: $ty:ty),*) => $function:ident($($value:expr => $c_type:ty),*);)+) => {
        legacy! {
            finish() => glFinish();
            $($name($($arg: $ty),*) => $function($($value => $c_type),*);)+
        }

        impl Calls for Legacy {$(
            #[inline(always)]
            fn $name(&mut self, $($arg: $ty),*) {
                self.$name($($arg),*);
            }
        )+}
    };
}

calls! {
    begin(mode: Primitive) => glBegin(mode.raw() => u32);
    end() => glEnd();
    vertex_2(x: f32, y: f32) => glVertex2f(x => f32, y => f32);
    vertex_3(at: [f32; 3]) => glVertex3fv(at.as_ptr() => *const f32);
    normal(normal: [f32; 3]) => glNormal3fv(normal.as_ptr() => *const f32);
    tex_coord(s: f32, t: f32) => glTexCoord2f(s => f32, t => f32);
    color(color: [f32; 4]) => glColor4fv(color.as_ptr() => *const f32);
    color_bytes(color: [u8; 3]) => glColor3ub(color[0] => u8, color[1] => u8, color[2] => u8);
    material(color: [f32; 4])
        => glMaterialfv(consts::FRONT => u32, consts::AMBIENT_AND_DIFFUSE => u32, color.as_ptr() => *const f32);
    push_matrix() => glPushMatrix();
    pop_matrix() => glPopMatrix();
    translate(x: f32, y: f32) => glTranslatef(x => f32, y => f32, 0.0 => f32);
    rotate(degrees: f32) => glRotatef(degrees => f32, 1.0 => f32, 1.0 => f32, 0.0 => f32);
    enable(capability: Capability) => glEnable(capability.raw() => u32);
    bind_texture(name: u32) => glBindTexture(consts::TEXTURE_2D => u32, name => u32);
    map_grid(steps: i32) => glMapGrid2f(steps => i32, 0.0 => f32, 1.0 => f32, steps => i32, 0.0 => f32, 1.0 => f32);
    map(net: &[[f32; 3]; 16]) => glMap2f(
        consts::MAP2_VERTEX_3 => u32, 0.0 => f32, 1.0 => f32, 3 => i32, 4 => i32,
        0.0 => f32, 1.0 => f32, 12 => i32, 4 => i32, net.as_ptr() => *const [f32; 3]
    );
    eval_mesh(steps: i32) => glEvalMesh2(consts::FILL => u32, 0 => i32, steps => i32, 0 => i32, steps => i32);
}
