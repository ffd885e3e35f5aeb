//! Limits, and the memory that frames and objects take.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
};

use glclassic::{prelude::*, testing::Offscreen};

use crate::{harness::*, lists::list};

thread_local! {
    /// How often this thread has allocated, and how many bytes it holds.
    static HEAP: Cell<(usize, isize)> = const { Cell::new((0, 0)) };
}

struct Counting;

// SAFETY: the system's allocator does all the work.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        HEAP.with(|heap| heap.update(|(count, bytes)| (count + 1, bytes + layout.size() as isize)));
        // SAFETY: the caller's promise is passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HEAP.with(|heap| heap.update(|(count, bytes)| (count, bytes - layout.size() as isize)));
        // SAFETY: the caller's promise is passed on.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn a_warm_frame_allocates_nothing() {
    on_both_hosts(Visual { double_buffered: true, ..Visual::default() }, |gl| {
        let textures = [1, 2].map(|seed| texture(gl, InternalFormat::Rgb, seed));
        let listed = list(gl, torus);
        gl.vertex_pointer(2, DataType::Float, 0, &[0.0_f32, 0.0, 1.0, 0.0, 0.0, 1.0]);
        gl.enable_client_state(ClientArray::Vertex);
        let mut frame = || {
            let before = HEAP.get().0;
            gl.clear(ClearMask::COLOR | ClearMask::DEPTH);
            for index in 0..60 {
                gl.push_attrib(AttribMask::ALL);
                gl.push_matrix();
                gl.enable(Capability::Lighting);
                gl.rotate(index as f32, Vec3::Y);
                gl.bind_texture(TextureTarget::Texture2D, textures[index / 40]);
                gl.material(Face::Front, MaterialParam::Ambient, hue(index));
                torus(gl);
                gl.call_list(listed);
                gl.draw_elements(Primitive::Triangles, &[0_u8, 1, 2]);
                gl.pop_matrix();
                gl.pop_attrib();
            }
            // Outlines take the way over the CPU.
            gl.with_attribs(AttribMask::POLYGON | AttribMask::LINE, |gl| {
                gl.polygon_mode(Face::FrontAndBack, PolygonMode::Line);
                gl.line_width(2.0);
                torus(gl);
            });
            gl.swap_buffers();
            HEAP.get().0 - before
        };
        assert!(frame() > 0, "the counter does not count");
        // The textures that take turns at holding the table of objects are made as they are needed.
        (0..8).for_each(|_| _ = frame());
        assert_eq!(frame(), 0);
    });
}

#[test]
fn objects_made_and_deleted_for_ten_thousand_frames_leave_nothing_behind() {
    // The tables of handles belong to the process, and other tests could make this thread enlarge them.
    if !is_alone() {
        return;
    }
    let mut gl = Offscreen::new(8, 8);
    let mut held = [0; 2];
    for frame in 0..10_000 {
        let names = [texture(&mut gl, InternalFormat::Rgb, 0), gl.gen_buffer(), gl.gen_query()];
        let listed = list(&mut gl, |gl| {
            gl.primitive(Primitive::Points, |gl| (0..600).for_each(|_| gl.vertex([2, 2])))
        });
        gl.bind_buffer(BufferTarget::Array, names[1]);
        gl.reserve_buffer(BufferTarget::Array, 1000, BufferUsage::StaticDraw);
        gl.begin_query(QueryTarget::SamplesPassed, names[2]);
        gl.call_lists(&[listed; 2]);
        gl.end_query(QueryTarget::SamplesPassed);
        gl.delete_textures(&names[..1]);
        gl.delete_buffers(&names[1..2]);
        gl.delete_queries(&names[2..]);
        gl.delete_lists(listed, 1);
        assert_eq!(gl.stats().objects, 0, "host objects are left");
        held[usize::from(frame > 100)] = HEAP.get().1;
    }
    assert_eq!(held[0], held[1]);
}

#[test]
fn sizes_past_the_limits_are_refused() {
    on_both_hosts(Visual::default(), |gl| {
        gl.set_strict(false);
        let limit = gl.get(consts::MAX_TEXTURE_SIZE).int();
        let blank = |size| {
            Pixels::from_bytes(PixelLayout::new(size, PixelFormat::Rgba, PixelType::UnsignedByte), None)
        };
        gl.tex_image_2d(ImageTarget::Texture2D, 0, InternalFormat::Rgba, blank([limit + 1, 1]));
        assert_eq!(gl.get_error(), Some(GlError::InvalidValue));
        for (width, reported) in [(limit, limit), (limit + 1, 0)] {
            gl.tex_image_2d(ImageTarget::Proxy2D, 0, InternalFormat::Rgba, blank([width, 1]));
            assert_eq!(
                gl.get_tex_level_parameter(ImageTarget::Proxy2D, 0, consts::TEXTURE_WIDTH).int(),
                reported
            );
        }
        gl.bind_buffer(BufferTarget::Array, 1);
        gl.reserve_buffer(BufferTarget::Array, limits::OBJECT_BYTES + 1, BufferUsage::StaticDraw);
        assert_eq!(gl.get_error(), Some(GlError::OutOfMemory));
        gl.viewport(0, 0, -1, 5);
        assert_eq!(gl.get_error(), Some(GlError::InvalidValue));
        // GL clamps a viewport that is too large, without an error.
        gl.viewport(0, 0, i32::MAX, 5);
        assert_eq!(gl.get(consts::VIEWPORT).doubles()[2], gl.get(consts::MAX_VIEWPORT_DIMS).doubles()[0]);
    });
}

#[test]
fn a_primitive_with_more_materials_than_the_host_holds_is_refused() {
    let mut gl = Offscreen::new(8, 8);
    gl.set_strict(false);
    gl.enable(Capability::Lighting);
    gl.primitive(Primitive::Points, |gl| {
        for index in 0..1_600_000 {
            gl.material(Face::Front, MaterialParam::Shininess, index % 2);
            gl.vertex([0, 0]);
        }
    });
    assert_eq!(gl.get_error(), Some(GlError::OutOfMemory));
    gl.rect([-1.0, -1.0], [1.0, 1.0]);
    gl.assert_pixel(1, 1, [10; 3]);
}

#[test]
fn resizing_to_nothing_and_back_keeps_drawing_and_leaks_nothing() {
    on_both_hosts(Visual { double_buffered: true, ..Visual::default() }, |gl| {
        let mut rounds = |count: usize| {
            for size in [[0, 0], [0, 40], [SIDE; 2]].into_iter().cycle().take(3 * count) {
                gl.resize(size);
                gl.rect([-1.0, -1.0], [1.0, 1.0]);
                gl.swap_buffers();
                gl.assert_pixel(0, 0, [255; 3]);
            }
            HEAP.get().1
        };
        assert_eq!(rounds(2), rounds(100));
    });
}
