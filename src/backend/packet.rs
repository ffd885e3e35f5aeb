//! All that can be asked of the host, as one table.
//!
//! A row gives a variant of [`Packet`], a variant of [`Reply`], the arm of [`Backend::run`] that calls the method of
//! that name, and the method of `render::Device` that sends it. Packets and replies own their data, can go to another
//! thread, and name the host's objects by handles that the sender has made.

use std::sync::Arc;

use glam::Vec4;

use super::*;
use crate::{
    pixel::Texels,
    state::TexParams,
    types::{ClearMask, InternalFormat, Storage, TextureTarget},
};

macro_rules! with_packets {
    ($define:ident) => {
        $define! {
            /// Runs the draws in their order, and gives the list back for its allocations.
            DrawList: fn draw_list(list: DrawList) + Geometry(geometry: &Geometry) -> DrawList;
            /// Runs only the vertex stage of the list's one draw, and fills `outputs` with what that gives.
            CaptureList: fn capture_list(list: DrawList, outputs: Vec<Vec4>) + Geometry(geometry: &Geometry)
                -> (DrawList, Result<Vec<Vec4>, String>);
            /// Of `raster`, the scissor, the colour mask and dithering apply. `stencil` is a value and a write mask.
            Clear: fn clear(
                target: Target, raster: RasterState, color: Option<Vec4>, depth: Option<f32>, stencil: Option<(i32, u32)>
            );
            /// Copies between frames, if [`Caps::can_blit`] allows it.
            Blit: fn blit(from: Frame, to: Frame, blit: Blit);
            /// The same between different images that the host can copy directly.
            BlitImages: fn blit_images(from: Target, to: Target, blit: Blit);
            /// Fills an image of `Rgba8` with the words of `ReadDepths`, if the frame's buffer is one like our own.
            CopyDepthsAsColors: fn copy_depths_as_colors(colors: ImageAddress, frame: Frame, rect: Rect, wanted: ClearMask);
            /// Draws a whole image by a program of the accumulation buffer, which reads the colours and the sums.
            Cover: fn cover(image: ImageAddress, size: [i32; 2], kind: Fullscreen, inputs: [Vec4; 4], textures: [Option<TextureId>; 2]);
            /// Copies a frame into the host's own window.
            Present: fn present(frame: Frame, corner: [i32; 2]);
            Flush: fn flush();
            Finish: fn finish();

            /// On failure, gives the compiler's log.
            LinkProgram: fn link_program(program: ProgramId, source: ProgramSource) -> Result<(), String>;
            DeleteProgram: fn delete_program(program: ProgramId);

            CreateBuffer: fn create_buffer(buffer: BufferId);
            ReserveBuffer: fn reserve_buffer(buffer: BufferId, len: usize);
            /// Without an `offset`, the bytes replace all that it holds.
            WriteBuffer: fn write_buffer(buffer: BufferId, offset: Option<usize>) + Bytes(bytes: &[u8]);
            DeleteBuffer: fn delete_buffer(buffer: BufferId);

            CreateTexture: fn create_texture(texture: TextureId, target: TextureTarget);
            DefineImage: fn define_image(image: ImageAddress, size: [i32; 3], storage: Storage)
                + OptionalTexels(texels: Option<&Texels>);
            UpdateImage: fn update_image(image: ImageAddress, corner: [i32; 3], size: [i32; 3], storage: Storage)
                + Texels(texels: &Texels);
            /// `mask` names the buffers that the image takes its texels from. [`Caps::can_copy`] must allow it.
            CopyToImage: fn copy_to_image(image: ImageAddress, corner: [i32; 3], frame: Frame, mask: ClearMask, from: Rect);
            SetSampling: fn set_sampling(texture: TextureId, target: TextureTarget, params: TexParams, format: InternalFormat);
            /// Derives the levels below the base level that `SetSampling` gave.
            GenerateMipmaps: fn generate_mipmaps(texture: TextureId);
            DeleteTexture: fn delete_texture(texture: TextureId);

            CreateRenderbuffer: fn create_renderbuffer(buffer: RenderbufferId);
            /// Gives the number of samples that the host has chosen.
            StoreRenderbuffer: fn store_renderbuffer(buffer: RenderbufferId, storage: Storage, size: [i32; 2], samples: i32) -> u8;
            DeleteRenderbuffer: fn delete_renderbuffer(buffer: RenderbufferId);
            /// Whether the host can draw into these images together.
            Accepts: fn accepts(target: Target) -> bool;

            /// Here and in `ReadDepths`, `rect` lies within the frame.
            ReadColors: fn read_colors(frame: Frame, rect: Rect) -> Texels<'static>;
            /// Each word holds a depth and a stencil value, but only those in `wanted` are valid.
            ReadDepths: fn read_depths(frame: Frame, rect: Rect, wanted: ClearMask) -> Vec<u32>;
            ReadFloatBits: fn read_float_bits(image: ImageAddress, size: [i32; 2]) -> Vec<Vec4>;
            /// May change the texture's sampling. `wanted` is as for `ReadDepths`.
            ReadTexture: fn read_texture(image: ImageAddress, size: [i32; 3], storage: Storage, wanted: ClearMask) -> Texels<'static>;

            CreateQuery: fn create_query(query: QueryId);
            /// Starts to count samples, or goes on after `PauseQuery`.
            ResumeQuery: fn resume_query(query: Option<HostQuery>);
            /// Gives the query that was counting.
            EndQuery: fn end_query() -> Option<HostQuery>;
            /// Comes before draws that are not the program's.
            PauseQuery: fn pause_query() -> Option<HostQuery>;
            QueryResult: fn query_result(query: HostQuery) -> u32;
            IsQueryDone: fn is_query_done(query: HostQuery) -> bool;
            DeleteQuery: fn delete_query(query: QueryId);

            /// How the current window stores depths and stencil values, if its buffers suit this visual.
            ProbeWindow: fn probe_window(visual: Visual) -> Option<WindowBuffer>;
            /// Takes the framebuffer that the host's owner has bound for the window, and tells what it has.
            BorrowFramebuffer: fn borrow_framebuffer() -> (Visual, WindowBuffer);
            /// Leaves the host to other code, in GL's default state and with the window's framebuffer bound.
            RestoreDefaults: fn restore_defaults();
            /// Assumes nothing about the host's state any more, because other code has used it.
            ForgetState: fn forget_state();
            /// Has textures and attachments bound anew, which is when a host sees what another context did to them.
            RebindImages: fn rebind_images();

            /// Joins the back ends whose hosts share objects with this one.
            JoinPeers: fn join_peers(peers: Arc<Peers>);
            /// Follows work on a shared object that the program cannot know of, and makes the peers wait for it.
            Publish: fn publish();
            /// Comes when the last of the peers has freed their objects.
            DeleteFence: fn delete_fence();

            /// The first error that the host has had since this was last asked.
            TakeError: fn take_error() -> Option<u32>;
            /// Asks the host for its error, and stores that for `TakeError`.
            PollError: fn poll_error();
            /// The same, but a lack of memory is reported here in place of being stored.
            RanOutOfMemory: fn ran_out_of_memory() -> bool;
        }
    };
}
pub(crate) use with_packets;

/// The bulk data that goes with a packet. It is borrowed, so that a program's arrays and images are copied only once,
/// into the host. A back end on another thread would need a staging buffer for these bytes alone.
#[derive(Clone, Copy)]
pub(crate) enum Payload<'a> {
    None,
    Bytes(&'a [u8]),
    Texels(&'a Texels<'a>),
    OptionalTexels(Option<&'a Texels<'a>>),
    Geometry(&'a Geometry<'a>),
}

macro_rules! define_packets {
    ($($(#[$doc:meta])* $variant:ident: fn $method:ident($($arg:ident: $ty:ty),*)
        $(+ $payload:ident($data:ident: $data_ty:ty))? $(-> $reply:ty)?;)+) => {
        #[allow(clippy::large_enum_variant, reason = "a packet is run where it is built")]
        pub(crate) enum Packet {
            $($(#[$doc])* $variant { $($arg: $ty),* },)+
        }

        #[allow(unused_parens, reason = "they make `()` of a missing type")]
        pub(crate) enum Reply {
            $($variant(($($reply)?)),)+
        }

        impl Backend {
            pub fn run(&mut self, packet: Packet, payload: Payload) -> Reply {
                match packet {
                    $(Packet::$variant { $($arg),* } => {
                        $(let Payload::$payload($data) = payload else { panic!("the packet lacks its payload") };)?
                        Reply::$variant(self.$method($($arg,)* $($data)?))
                    })+
                }
            }
        }
    };
}

with_packets!(define_packets);

const _: () = {
    const fn owns_its_data<T: Send + 'static>() {}
    owns_its_data::<(Packet, Reply)>()
};
