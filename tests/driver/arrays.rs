use glclassic::{
    prelude::*,
    testing::{Difference, Tolerance},
};

use crate::harness::*;

fn ring(gl: &mut Gl) {
    let positions = Vec::from_iter((0..12).map(|index| Vec2::from_angle(index as f32 * 0.52 + 0.1) * 0.87));
    gl.vertex_pointer(2, DataType::Float, 0, &positions[..]);
    gl.color_pointer(3, DataType::UnsignedByte, 5, &noise(60, 1)[..]);
    gl.enable_client_state(ClientArray::Vertex);
    gl.enable_client_state(ClientArray::Color);
}

#[test]
fn arrays_and_indices_in_every_mode() {
    each(all::<Primitive>().filter(|&mode| mode != Primitive::QuadStrip), |gl, mode| {
        // Mesa splits indexed quads along another diagonal than others.
        gl.shade_model(if mode == Primitive::Quads { ShadeModel::Flat } else { ShadeModel::Smooth });
        ring(gl);
        gl.draw_arrays(mode, 2, 9);
        gl.scale([0.5, 0.5, 1.0]);
        gl.draw_elements(mode, &[1_u8, 3, 5, 7, 9, 11]);
        gl.scale([0.5, 0.5, 1.0]);
        gl.draw_elements(mode, &[4_u16, 5, 6, 7, 8, 8, 8, 8]);
    });
}

#[test]
fn immediate_mode_and_enabled_arrays_leave_each_other_alone() {
    once(|gl| {
        ring(gl);
        gl.color([0.0, 1.0, 0.0]);
        gl.rect([-0.2, -0.2], [0.2, 0.2]);
        gl.draw_arrays(Primitive::Triangles, 0, 12);
        gl.primitive(Primitive::LineLoop, |gl| {
            [0, 4, 8].into_iter().for_each(|index| gl.array_element(index))
        });
    });
}

#[test]
fn interleaved_arrays_in_buffer_objects() {
    once(|gl| {
        let vertices: Vec<[f32; 8]> = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]]
            .map(|[s, t]| [s, t, s, 0.5, t, s - 0.6, t - 0.4, 0.0])
            .into();
        texture(gl, InternalFormat::Rgb, 2);
        let [array, elements] = [gl.gen_buffer(), gl.gen_buffer()];
        gl.bind_buffer(BufferTarget::Array, array);
        gl.reserve_buffer(BufferTarget::Array, 200, BufferUsage::StaticDraw);
        gl.buffer_sub_data(BufferTarget::Array, 32, bytemuck::cast_slice(&vertices));
        gl.interleaved_arrays(InterleavedFormat::T2fC3fV3f, 0, ArrayData::in_buffer().offset(32));
        gl.bind_buffer(BufferTarget::Array, 0);
        gl.bind_buffer(BufferTarget::ElementArray, elements);
        gl.buffer_data(BufferTarget::ElementArray, &[9, 0, 1, 2, 0, 2, 3], BufferUsage::StaticDraw);
        gl.draw_elements(Primitive::Triangles, Indices::in_buffer(6, DataType::UnsignedByte, 1));
    });
}

#[test]
fn reading_past_an_array_is_refused() {
    on_both_hosts(Visual::default(), |gl| {
        gl.set_strict(false);
        ring(gl);
        let draws: [fn(&mut Gl); 4] = [
            |gl| gl.draw_arrays(Primitive::Polygon, 1, 12),
            |gl| gl.draw_elements(Primitive::Triangles, &[0_u32, 1, u32::MAX]),
            |gl| gl.draw_elements(Primitive::Triangles, Indices::in_buffer(3, DataType::UnsignedByte, 0)),
            |gl| gl.array_element(12),
        ];
        for draw in draws {
            draw(gl);
            assert_eq!(gl.get_error(), Some(GlError::InvalidOperation));
        }
        assert!(gl.image().pixels().all(|pixel| pixel.0 == [0; 4]));
    });
}

const MANY: usize = 600;

/// Position, colour and texture coordinates of small convex figures in `mode`, 24 bytes a vertex.
fn many(mode: Primitive, seed: usize) -> Vec<u8> {
    let vertex = |index: usize| {
        let (group, along) = (index / 12, index as f32 / MANY as f32);
        let cell = vec2((group % 7) as f32, (group / 7) as f32) * 0.25 - 0.85;
        let position = match mode {
            Primitive::TriangleStrip | Primitive::QuadStrip => {
                vec2((index / 2) as f32 / 170.0 - 0.9, 0.5 - (index % 2) as f32 + 0.3 * along)
            }
            Primitive::TriangleFan | Primitive::Polygon => Vec2::from_angle(along * 6.0) * 0.9,
            _ => cell + Vec2::from_angle(index as f32 * 0.52) * 0.12,
        };
        let color = (hue(index / 4 + seed) * 255.0).to_array().map(|it| it as u8);
        [bytemuck::bytes_of(&position.extend(0.0)), &color, bytemuck::bytes_of(&position)].concat()
    };
    (0..MANY).flat_map(vertex).collect()
}

fn point_at(gl: &mut Gl, data: &ArrayData) {
    gl.vertex_pointer(3, DataType::Float, 24, data.clone());
    gl.color_pointer(4, DataType::UnsignedByte, 24, data.offset(12));
    gl.enable_client_state(ClientArray::Vertex);
    gl.enable_client_state(ClientArray::Color);
}

fn filled_buffer(gl: &mut Gl, target: BufferTarget, bytes: &[u8]) -> u32 {
    let name = gl.gen_buffer();
    gl.bind_buffer(target, name);
    gl.buffer_data(target, bytes, BufferUsage::StaticDraw);
    name
}

/// Copied vertices are compared with the driver's elsewhere. They stand in for it here.
#[test]
fn the_host_draws_large_arrays_as_their_copies_are_drawn() {
    on_both_hosts(Visual::default(), |gl| {
        texture(gl, InternalFormat::Rgb, 0);
        gl.enable_client_state(ClientArray::TextureCoord);
        let indices = Vec::from_iter(24..MANY as u16);
        for ((mode, model), stored) in pairs(pairs(all::<Primitive>(), all::<ShadeModel>()), 0..3) {
            gl.shade_model(model);
            let (bytes, before) = (many(mode, 0), gl.stats().objects);
            let own = ArrayData::new(&bytes);
            let names = [
                filled_buffer(gl, BufferTarget::Array, &bytes),
                filled_buffer(gl, BufferTarget::ElementArray, bytemuck::cast_slice(&indices)),
            ];
            // None of the arrays is in a buffer, then some, and then all.
            let source = |is_stored| if is_stored { ArrayData::in_buffer() } else { own.clone() };
            point_at(gl, &source(stored > 0));
            gl.tex_coord_pointer(2, DataType::Float, 24, source(stored > 1).offset(16));
            let draws: [&dyn Fn(&mut Gl); 3] = [
                &|gl| gl.draw_arrays(mode, 24, MANY as i32 - 24),
                &|gl| gl.draw_elements(mode, &indices[..]),
                &|gl| {
                    gl.draw_elements(mode, Indices::in_buffer(MANY as i32 - 24, DataType::UnsignedShort, 0))
                },
            ];
            gl.clear(ClearMask::COLOR);
            gl.primitive(mode, |gl| (24..MANY as i32).for_each(|index| gl.array_element(index)));
            let copied = gl.image();
            assert!(copied.pixels().any(|pixel| pixel[0] > 0));
            // Buffers go to the host after a few draws.
            for draw in draws.iter().cycle().take(12) {
                gl.clear(ClearMask::COLOR);
                draw(gl);
                // The host turns bytes into fractions with its own rounding.
                let difference =
                    Difference::between(&gl.image(), &copied, Tolerance { levels: 1, share: 0.0 });
                assert_eq!(
                    difference.differing, 0,
                    "{mode}, {model}, with {stored} kinds of arrays in buffers"
                );
            }
            // Each flat quad needs a corner more than the arrays have.
            let is_copied = (mode, model) == (Primitive::Quads, ShadeModel::Flat);
            assert_eq!(gl.stats().objects > before, stored > 0 && !is_copied);
            gl.delete_buffers(&names);
            assert_eq!(gl.stats().objects, before);
        }
    });
}

#[test]
fn a_buffer_on_the_host_follows_every_change() {
    let changes: [fn(&mut Gl, &[u8]); 4] = [
        |gl, bytes| gl.buffer_data(BufferTarget::Array, bytes, BufferUsage::DynamicDraw),
        |gl, bytes| gl.buffer_data(BufferTarget::Array, &[bytes, bytes].concat(), BufferUsage::DynamicDraw),
        |gl, bytes| gl.buffer_sub_data(BufferTarget::Array, 2400, &bytes[2400..7200]),
        |gl, bytes| _ = gl.map_buffer(BufferTarget::Array, |own| own[..9600].copy_from_slice(&bytes[..9600])),
    ];
    on_both_hosts(Visual::default(), |gl| {
        filled_buffer(gl, BufferTarget::Array, &many(Primitive::Triangles, 0));
        point_at(gl, &ArrayData::in_buffer());
        let mut last = gl.image();
        for (seed, change) in changes.iter().cycle().take(8).enumerate() {
            change(gl, &many(Primitive::Triangles, seed + 1));
            gl.primitive(Primitive::Triangles, |gl| {
                (0..MANY as i32).for_each(|index| gl.array_element(index))
            });
            let copied = gl.image();
            assert!(copied != last);
            for _ in 0..5 {
                gl.clear(ClearMask::COLOR);
                gl.draw_arrays(Primitive::Triangles, 0, MANY as i32);
                assert!(gl.image() == copied, "after change {seed}");
            }
            last = copied;
        }
    });
}

#[test]
fn indices_that_change_are_checked_anew() {
    on_both_hosts(Visual::default(), |gl| {
        gl.set_strict(false);
        point_at(gl, &ArrayData::new(&many(Primitive::Triangles, 0)));
        filled_buffer(gl, BufferTarget::ElementArray, bytemuck::cast_slice(&Vec::from_iter(0..MANY as u32)));
        for (last, error) in [(MANY as u32 - 1, None), (MANY as u32, Some(GlError::InvalidOperation))] {
            gl.buffer_sub_data(BufferTarget::ElementArray, 40, &last.to_ne_bytes());
            gl.draw_elements(Primitive::Triangles, Indices::in_buffer(MANY as i32, DataType::UnsignedInt, 0));
            assert_eq!(gl.get_error(), error);
        }
    });
}

#[test]
fn an_enabled_array_that_the_draw_does_not_use_may_be_too_short() {
    on_both_hosts(Visual::default(), |gl| {
        let corners = [[-1.0_f32, -1.0], [3.0, -1.0], [-1.0, 3.0]].repeat(100);
        gl.vertex_pointer(2, DataType::Float, 0, &corners[..]);
        gl.normal_pointer(DataType::Float, 0, &[0.0_f32; 3]);
        gl.tex_coord_pointer(2, DataType::Float, 0, &[0.0_f32; 2]);
        let arrays = [ClientArray::Vertex, ClientArray::Normal, ClientArray::TextureCoord];
        arrays.into_iter().for_each(|it| gl.enable_client_state(it));
        for count in [3, 300] {
            gl.clear(ClearMask::COLOR);
            gl.draw_arrays(Primitive::Triangles, 0, count);
            assert_eq!(read_pixel::<u8>(gl, [9, 9]), [255; 4]);
        }
    });
}
