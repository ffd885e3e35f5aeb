//! Display lists: recording them, and running them.

use std::sync::{Arc, OnceLock};

use glam::Vec4;

use super::list_compiler;
use crate::{
    gl::{
        Gl, Machine,
        command::{Class, Command},
        context::observers::Event,
        draw::flush::HOST_VALUES,
    },
    render::{
        Device, HostMesh,
        batch::{FULL, FlatQuads, Mesh},
        shader::Origin,
    },
    state::Attribute,
    types::{
        limits::{LIST_BYTES, LIST_NESTING},
        *,
    },
};

/// Smaller meshes are copied into the batch, where many of them share one draw.
pub(crate) const RESIDENT_VERTICES: usize = 128;
/// A call takes ten times the memory of its place in a mesh, so an open list keeps no more of them than this.
const MOST_LOOSE_CALLS: usize = 100_000;
/// More names than any program has lists, and few enough to be reserved at once.
const MOST_NAMES_AT_ONCE: i32 = 1 << 22;
/// A list that calls itself twice would reach the nesting limit 2⁶⁴ times. After this many, the lists that
/// are running call no others.
const MOST_OVERRUNS: usize = 1024;

/// A mesh's copies on the host: as it is, and with flat quads. One is absent if the host had no memory for it.
pub(crate) type HostMeshes = [OnceLock<Option<HostMesh>>; 2];

pub(crate) enum Item {
    Call(Command<'static>),
    /// A bad call, whose error comes when the list is run.
    Refused(String, Class, Fault),
    /// `current_after` holds the attributes that are current after it.
    Mesh {
        mesh: Arc<Mesh>,
        current_after: Vec<(Attribute, Vec4)>,
        host: Box<HostMeshes>,
    },
}

pub(crate) struct List(Vec<Item>);

impl List {
    /// Frees the meshes on the host, unless another context is running the list.
    pub fn release(list: Arc<Self>, device: &mut Device) {
        for item in Arc::into_inner(list).into_iter().flat_map(|list| list.0) {
            if let Item::Mesh { host, .. } = item {
                host.into_iter().filter_map(|it| it.into_inner()?).for_each(|mesh| device.free_mesh(mesh));
            }
        }
    }
}

pub(crate) struct OpenList {
    pub name: u32,
    pub mode: ListMode,
    /// Absent once there was no room for a call. The name then keeps its old list.
    items: Option<Vec<Item>>,
    /// How many of them have been gathered into meshes.
    gathered: usize,
    /// What they take.
    bytes: usize,
}

impl Item {
    fn bytes(&mut self) -> usize {
        let own = match self {
            Self::Call(call) => {
                call.image_mut().and_then(|image| image.bytes.as_deref()).map_or(0, <[u8]>::len)
            }
            Self::Refused(..) => 256,
            Self::Mesh { mesh, .. } => size_of_val(&mesh.values[..]) + size_of_val(&mesh.indices[..]),
        };
        size_of::<Self>() + own
    }
}

impl OpenList {
    fn add(&mut self, mut item: Item) -> Outcome {
        let Some(items) = &mut self.items else { return Ok(()) };
        self.bytes = self.bytes.saturating_add(item.bytes());
        ensure!(
            self.bytes <= LIST_BYTES,
            OutOfMemory,
            "the list is past its memory limit of {LIST_BYTES} bytes",
            "Check for a loop that never ends, and for a missing glEndList"
        );
        // Draws from arrays that follow each other become one.
        if let (Some(Item::Mesh { mesh: before, .. }), Item::Mesh { mesh, .. }) = (items.last_mut(), &item)
            && !before.elements.is_empty()
            && before.len() < FULL
            && Arc::get_mut(before).is_some_and(|before| before.join(mesh))
        {
            return Ok(());
        }
        if items.len() == items.capacity() {
            check_memory(size_of_val(&items[..]))?;
        }
        let ends_primitive = matches!(item, Item::Call(Command::End {}));
        items.push(item);
        if ends_primitive && items.len() - self.gathered > MOST_LOOSE_CALLS { self.gather() } else { Ok(()) }
    }

    fn gather(&mut self) -> Outcome {
        let Some(items) = &mut self.items else { return Ok(()) };
        check_memory(2 * size_of_val(&items[self.gathered..]))?;
        let mut loose =
            if self.gathered == 0 { std::mem::take(items) } else { items.split_off(self.gathered) };
        self.bytes -= loose.iter_mut().map(Item::bytes).sum::<usize>();
        items.extend(list_compiler::gather_meshes(loose));
        self.bytes += items[self.gathered..].iter_mut().map(Item::bytes).sum::<usize>();
        self.gathered = items.len();
        Ok(())
    }
}

#[derive(Default)]
pub(crate) struct ListState {
    pub open: Option<OpenList>,
    /// How many lists are running, one inside the other.
    pub depth: usize,
    /// How often they have reached the nesting limit.
    overruns: usize,
}

impl Machine {
    /// Adds the call to the open list, if it belongs there. Says whether it must also be run now.
    pub(crate) fn compile(&mut self, command: &Command) -> bool {
        let proxy = matches!(command,
            Command::TexImage1D { target, .. } | Command::TexImage2D { target, .. } | Command::TexImage3D { target, .. }
            if target.is_proxy());
        let listed = command.class().is_listed() && !proxy;
        let Some(open) = self.own.lists.open.as_ref().filter(|_| listed) else { return true };
        let mode = open.mode;
        if open.items.is_some() {
            match self.add_call(command) {
                Ok(()) => {}
                Err(fault) if fault.0.0 == GlError::OutOfMemory => self.abandon_list(fault),
                Err(fault) => self.add_to_list(Item::Refused(command.to_string(), command.class(), fault)),
            }
        }
        mode == ListMode::CompileAndExecute
    }

    fn add_call(&mut self, command: &Command) -> Outcome {
        match *command {
            Command::ArrayElement { index } => {
                let mut calls = Vec::new();
                self.dereference(index, &mut calls)?;
                calls.into_iter().for_each(|call| self.add_to_list(Item::Call(call)));
                return Ok(());
            }
            Command::DrawArrays { mode, .. } | Command::DrawElements { mode, .. } => {
                let item = match self.mesh_of_arrays(command, true)? {
                    Some(mesh) => {
                        Item::Mesh { mesh: mesh.into(), current_after: Vec::new(), host: Default::default() }
                    }
                    // It is still an error between glBegin and glEnd.
                    None => Item::Call(Command::DrawArrays { mode, first: 0, count: 0 }),
                };
                self.add_to_list(item);
                return Ok(());
            }
            _ => {}
        }
        if let Some(image) = command.clone().image_mut() {
            let given = image.bytes.as_deref().unwrap_or_default().len();
            check_memory(2 * self.addressing(image).map_or(given, |it| it.bytes().min(given)))?;
        }
        let mut copy = command.to_recorded(Some(self.state.client.unpack));
        if let Some(image) = copy.image_mut() {
            *image = self.fetched(image.clone())?;
        }
        self.add_to_list(Item::Call(copy));
        Ok(())
    }

    pub(crate) fn add_to_list(&mut self, item: Item) {
        if let Some(Err(fault)) = self.own.lists.open.as_mut().map(|open| open.add(item)) {
            self.abandon_list(fault);
        }
    }

    #[cold]
    fn abandon_list(&mut self, fault: Fault) {
        self.own.lists.open.iter_mut().for_each(|open| open.items = None);
        self.refuse(&"a display list", fault);
    }

    pub(crate) fn new_list(&mut self, name: u32, mode: ListMode) -> Outcome {
        ensure!(name != 0, InvalidValue, "0 names no list", "Take a name from glGenLists");
        ensure!(
            self.own.lists.open.is_none(),
            InvalidOperation,
            "another list is being recorded",
            "Call glEndList first"
        );
        self.own.lists.open = Some(OpenList { name, mode, items: Some(Vec::new()), gathered: 0, bytes: 0 });
        self.recording = true;
        Ok(())
    }

    pub(crate) fn end_list(&mut self) -> Outcome {
        let open = self.own.lists.open.take();
        let mut open = open.ok_or_else(|| {
            Fault::new(GlError::InvalidOperation, "no list is being recorded", "Call glNewList first")
        })?;
        self.update_recording();
        open.gather()?;
        let Some(mut items) = open.items else { return Ok(()) };
        items.shrink_to_fit();
        let list = Arc::new(List(items));
        if let Some(old) = self.shared.lock().lists.slot(open.name).replace(list) {
            List::release(old, &mut self.device);
        }
        Ok(())
    }

    pub(crate) fn call_list(&mut self, name: u32) -> Outcome {
        let lists = &mut self.own.lists;
        if lists.depth == 0 {
            lists.overruns = 0;
        } else if lists.overruns == MOST_OVERRUNS {
            return Ok(());
        } else if lists.depth == LIST_NESTING {
            lists.overruns += 1;
            let reason =
                format_args!("list {name} is not run, because {LIST_NESTING} lists are running already");
            self.diagnostics.warn(Problem::ListNestingLimit, reason, "Check for a list that calls itself");
            return Ok(());
        }
        let Some(list) = self.shared.lock().lists.get(name).cloned() else { return Ok(()) };
        self.own.lists.depth += 1;
        for item in &list.0 {
            match item {
                Item::Call(command) => self.execute(command),
                Item::Refused(call, class, fault) => self.refuse_in_place(call, *class, fault.clone()),
                Item::Mesh { mesh, current_after, host } => {
                    if self.observers.see_calls {
                        self.notify(Event::Mesh(mesh, current_after));
                    }
                    self.run_mesh(mesh, current_after, Some(host));
                }
            }
        }
        self.own.lists.depth -= 1;
        Ok(())
    }

    /// Draws a mesh, from the host's memory if it is large and has a place there, and sets what it `current_after`.
    #[inline]
    pub(crate) fn run_mesh(
        &mut self,
        mesh: &Mesh,
        current_after: &[(Attribute, Vec4)],
        host: Option<&HostMeshes>,
    ) {
        if let Err(fault) = self.admit(Class::State).and_then(|()| self.draw_mesh(mesh, host)) {
            self.refuse(&"glBegin", fault);
        }
        current_after.iter().for_each(|&(attribute, value)| self.state.attributes.current[attribute] = value);
    }

    fn draw_mesh(&mut self, mesh: &Mesh, host: Option<&HostMeshes>) -> Outcome {
        self.prepare(Origin::Geometry, mesh.topology)?;
        let flat = self.batch.flat.filter(|_| !mesh.quads.is_empty());
        let can_stay = self.is_worth_a_draw(mesh.len())
            && 2 * mesh.values.len() <= HOST_VALUES
            && flat.is_none_or(|way| way == FlatQuads::Borrowing)
            && !self.batch.stores_runs
            && !self.observers.read_vertices;
        let upload = || match flat {
            Some(_) => check_memory(8 * size_of_val(&mesh.values[..]))
                .ok()
                .and_then(|()| self.device.new_mesh(&mesh.flattened())),
            None => self.device.new_mesh(mesh),
        };
        if let Some(host) =
            host.filter(|_| can_stay).and_then(|it| *it[usize::from(flat.is_some())].get_or_init(upload))
        {
            self.draw_resident(mesh, host);
            if self.observers.see_draws {
                self.notify(Event::ResidentMesh(mesh));
            }
        } else {
            self.batch.check_room(mesh.len().max(mesh.elements.len()))?;
            self.batch.push_mesh(mesh, &self.state.attributes.current);
        }
        self.drew(mesh.len());
        Ok(())
    }

    pub(crate) fn call_lists(&mut self, names: Data<u32>) -> Outcome {
        let base = self.state.attributes.list.base;
        names.iter().try_for_each(|name| self.call_list(base.wrapping_add(*name)))
    }

    pub(crate) fn list_base(&mut self, base: u32) -> Outcome {
        self.state.attributes.list.base = base;
        Ok(())
    }

    pub(crate) fn delete_lists(&mut self, first: u32, count: i32) -> Outcome {
        ensure!(count >= 0, InvalidValue, "{count} lists cannot be deleted", "Pass 0 or more");
        let lists = self.shared.lock().lists.remove_range(first.into()..u64::from(first) + count as u64);
        lists.into_iter().for_each(|list| List::release(list, &mut self.device));
        Ok(())
    }
}

impl Gl {
    /// Makes `count` empty lists with consecutive names, and gives the first, or 0 if it cannot.
    #[doc(alias = "glGenLists")]
    #[track_caller]
    pub fn gen_lists(&mut self, count: i32) -> u32 {
        self.ask("glGenLists", |machine| {
            ensure!(count >= 0, InvalidValue, "{count} lists cannot be made", "Pass 1 or more");
            Ok(if (1..=MOST_NAMES_AT_ONCE).contains(&count) {
                machine.shared.lock().lists.reserve(count as u32)
            } else {
                0
            })
        })
        .unwrap_or(0)
    }

    /// Whether there is a list of this name.
    #[doc(alias = "glIsList")]
    #[track_caller]
    pub fn is_list(&mut self, name: u32) -> bool {
        self.ask("glIsList", |machine| Ok(machine.shared.lock().lists.is_reserved(name))).unwrap_or(false)
    }
}
