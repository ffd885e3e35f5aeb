//! Embree 3, opened at run time so that this crate builds without it.

use std::{
    ffi::{c_char, c_void},
    ptr,
};

use glclassic::cg::{Mesh, Ray};
use libloading::Library;

type Handle = *mut c_void;

const TRIANGLES: u32 = 0;
const INDEX_BUFFER: u32 = 0;
const VERTEX_BUFFER: u32 = 1;
const UINT3: u32 = 0x5003;
const FLOAT3: u32 = 0x9003;
const NONE: u32 = u32::MAX;

/// `RTCIntersectContext`, with room for the field that some builds add.
#[repr(C)]
struct Context {
    flags: u32,
    filter: *const c_void,
    instance: u32,
    least_width: f32,
}

/// `RTCRayHit`.
#[derive(Default)]
#[repr(C, align(16))]
struct RayHit {
    origin: [f32; 3],
    near: f32,
    direction: [f32; 3],
    time: f32,
    far: f32,
    mask: u32,
    id_and_flags: [u32; 2],
    normal_and_uv: [f32; 5],
    primitive: u32,
    geometry: u32,
    instance: u32,
}

/// The library, and a device with one thread.
pub struct Embree {
    /// It is never closed, for its scheduler leaves work for the ends of threads.
    library: &'static Library,
    device: Handle,
}

/// A mesh in Embree's hierarchy of the default quality.
pub struct Scene<'a> {
    embree: &'a Embree,
    handle: Handle,
    intersect: unsafe extern "C" fn(Handle, *mut Context, *mut RayHit),
}

/// Calls a function of the library, with the types of `rtcore.h`.
macro_rules! call {
    ($library:expr, $name:literal($($argument:expr => $type:ty),*) -> $result:ty) => {
        $library.get::<unsafe extern "C" fn($($type),*) -> $result>($name).unwrap()($($argument),*)
    };
}

impl Embree {
    pub fn open() -> Result<Self, libloading::Error> {
        // SAFETY: the library's name fixes its interface.
        unsafe {
            let library = &*Box::leak(Box::new(Library::new("libembree3.so.3")?));
            let device = call!(library, b"rtcNewDevice"(c"threads=1".as_ptr() => *const c_char) -> Handle);
            assert!(!device.is_null(), "Embree has no device");
            Ok(Self { library, device })
        }
    }

    /// The mesh must be of triangles.
    pub fn build(&self, mesh: &Mesh) -> Scene<'_> {
        let Self { library, device } = self;
        // SAFETY: the handles are live, and each buffer has room for the elements that are written to it.
        unsafe {
            let handle = call!(library, b"rtcNewScene"(*device => Handle) -> Handle);
            let shape = call!(library, b"rtcNewGeometry"(*device => Handle, TRIANGLES => u32) -> Handle);
            let buffer = |kind, format, count| {
                call!(library, b"rtcSetNewGeometryBuffer"(
                    shape => Handle, kind => u32, 0 => u32, format => u32, 12 => usize, count => usize
                ) -> *mut c_void)
            };
            let positions = buffer(VERTEX_BUFFER, FLOAT3, mesh.vertices.len()).cast::<[f32; 3]>();
            for (index, vertex) in mesh.vertices.iter().enumerate() {
                positions.add(index).write(vertex.position.into());
            }
            let corners = buffer(INDEX_BUFFER, UINT3, mesh.faces.len()).cast::<[u32; 3]>();
            for (index, face) in mesh.faces.iter().enumerate() {
                corners.add(index).write([face[0] as u32, face[1] as u32, face[2] as u32]);
            }
            call!(library, b"rtcCommitGeometry"(shape => Handle) -> ());
            call!(library, b"rtcAttachGeometry"(handle => Handle, shape => Handle) -> u32);
            call!(library, b"rtcReleaseGeometry"(shape => Handle) -> ());
            call!(library, b"rtcCommitScene"(handle => Handle) -> ());
            Scene { embree: self, handle, intersect: *library.get(b"rtcIntersect1").unwrap() }
        }
    }
}

impl Scene<'_> {
    pub fn cast(&self, ray: Ray) -> Option<f32> {
        let mut context = Context { flags: 0, filter: ptr::null(), instance: NONE, least_width: 0.0 };
        let mut hit = RayHit {
            origin: ray.origin.into(),
            direction: ray.direction.into(),
            far: f32::INFINITY,
            mask: u32::MAX,
            geometry: NONE,
            instance: NONE,
            ..RayHit::default()
        };
        // SAFETY: the scene is committed, and both structures have the layout of `rtcore.h`.
        unsafe { (self.intersect)(self.handle, &mut context, &mut hit) };
        (hit.geometry != NONE).then_some(hit.far)
    }
}

impl Drop for Scene<'_> {
    fn drop(&mut self) {
        // SAFETY: this is the handle's last use.
        unsafe { call!(self.embree.library, b"rtcReleaseScene"(self.handle => Handle) -> ()) }
    }
}

impl Drop for Embree {
    fn drop(&mut self) {
        // SAFETY: no scene outlives the device.
        unsafe { call!(self.library, b"rtcReleaseDevice"(self.device => Handle) -> ()) }
    }
}
