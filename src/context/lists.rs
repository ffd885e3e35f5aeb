//! Display lists: recording them, and running them.

use std::sync::{Arc, OnceLock};

use glam::Vec4;

use super::{Gl, Machine, flush::HOST_VALUES, list_compiler};
use crate::{
    batch::Mesh,
    command::{Class, Command},
    device::{Device, HostMesh},
    shader::Origin,
    state::Attribute,
    types::{limits::LIST_NESTING, *},
};

/// Smaller meshes are copied into the batch, where many of them share one draw.
pub(super) const RESIDENT_VERTICES: usize = 128;
/// A call takes ten times the memory of its place in a mesh, so an open list keeps no more of them than this.
const MOST_LOOSE_CALLS: usize = 100_000;
/// More names than any program has lists, and few enough to be reserved at once.
const MOST_NAMES_AT_ONCE: i32 = 1 << 22;
/// A list that calls itself twice would reach the nesting limit 2⁶⁴ times. After this many, the lists that
/// are running call no others.
const MOST_OVERRUNS: usize = 1024;

pub(super) enum Item {
    Call(Command<'static>),
    /// A bad call, whose error comes when the list is run.
    Refused(String, Class, Fault),
    /// `leaves` holds the attributes that are current after it.
    Mesh {
        mesh: Arc<Mesh>,
        leaves: Vec<(Attribute, Vec4)>,
        host: OnceLock<HostMesh>,
    },
}

pub(super) struct List(Vec<Item>);

impl List {
    /// Frees the meshes on the host, unless another context is running the list.
    pub fn release(list: Arc<Self>, device: &mut Device) {
        for item in Arc::into_inner(list).into_iter().flat_map(|list| list.0) {
            if let Item::Mesh { host, .. } = item
                && let Some(host) = host.into_inner()
            {
                device.delete_mesh(host);
            }
        }
    }
}

pub(super) struct OpenList {
    pub name: u32,
    pub mode: ListMode,
    pub items: Vec<Item>,
    /// How many of them have been gathered into meshes.
    gathered: usize,
}

#[derive(Default)]
pub(super) struct ListState {
    pub open: Option<OpenList>,
    /// How many lists are running, one inside the other.
    pub depth: usize,
    /// How often they have reached the nesting limit.
    overruns: usize,
}

impl Machine {
    /// Adds the call to the open list, if it belongs there. Says whether it must also be run now.
    pub(super) fn compile(&mut self, command: &Command) -> bool {
        let proxy = matches!(command,
            Command::TexImage1D { target, .. } | Command::TexImage2D { target, .. } | Command::TexImage3D { target, .. }
            if target.is_proxy());
        let listed = command.class().is_listed() && !proxy;
        let Some(mut open) = self.own.lists.open.take_if(|_| listed) else { return true };
        if let Some(mesh) = self.indexed_mesh(command) {
            open.items.push(mesh);
        } else if matches!(
            command,
            Command::ArrayElement { .. } | Command::DrawArrays { .. } | Command::DrawElements { .. }
        ) {
            let mut calls = Vec::new();
            match self.dereference(command, &mut calls) {
                Ok(()) => open.items.extend(calls.into_iter().map(Item::Call)),
                Err(fault) => open.items.push(Item::Refused(command.to_string(), command.class(), fault)),
            }
        } else {
            let mut kept = command.keep(self.state.client.unpack);
            let fetch = |image: &mut Pixels<'static>| self.fetched(image.clone()).map(|whole| *image = whole);
            open.items.push(match kept.image_mut().map_or(Ok(()), fetch) {
                Ok(()) => Item::Call(kept),
                Err(fault) => Item::Refused(command.to_string(), command.class(), fault),
            });
        }
        if open.items.len() - open.gathered > MOST_LOOSE_CALLS
            && matches!(open.items.last(), Some(Item::Call(Command::End {})))
        {
            let loose = open.items.split_off(open.gathered);
            open.items.extend(list_compiler::gather_meshes(loose));
            open.gathered = open.items.len();
        }
        self.own.lists.open.insert(open).mode == ListMode::CompileAndExecute
    }

    pub(super) fn new_list(&mut self, name: u32, mode: ListMode) -> Outcome {
        ensure!(name != 0, InvalidValue, "0 names no list", "Take a name from glGenLists");
        ensure!(
            self.own.lists.open.is_none(),
            InvalidOperation,
            "another list is being recorded",
            "Call glEndList first"
        );
        self.own.lists.open = Some(OpenList { name, mode, items: Vec::new(), gathered: 0 });
        self.recording = true;
        Ok(())
    }

    pub(super) fn end_list(&mut self) -> Outcome {
        let open = self.own.lists.open.take();
        let open = open.ok_or_else(|| {
            Fault::new(GlError::InvalidOperation, "no list is being recorded", "Call glNewList first")
        })?;
        self.update_recording();
        let list = Arc::new(List(list_compiler::gather_meshes(open.items)));
        if let Some(old) = self.shared.lock().lists.slot(open.name).replace(list) {
            List::release(old, &mut self.device);
        }
        Ok(())
    }

    pub(super) fn call_list(&mut self, name: u32) -> Outcome {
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
                Item::Mesh { mesh, leaves, host } => {
                    if self.observers.see_calls {
                        self.observe_mesh(mesh, leaves);
                    }
                    self.run_mesh(mesh, leaves, Some(host));
                }
            }
        }
        self.own.lists.depth -= 1;
        Ok(())
    }

    /// Draws a mesh, from the host's memory if it is large and has a place there, and sets what it `leaves`.
    #[inline]
    pub(super) fn run_mesh(
        &mut self,
        mesh: &Mesh,
        leaves: &[(Attribute, Vec4)],
        host: Option<&OnceLock<HostMesh>>,
    ) {
        if let Err(fault) = self.admit(Class::State).and_then(|()| self.draw_mesh(mesh, host)) {
            self.refuse(&"glBegin", fault);
        }
        leaves.iter().for_each(|&(attribute, value)| self.state.attributes.current[attribute] = value);
    }

    fn draw_mesh(&mut self, mesh: &Mesh, host: Option<&OnceLock<HostMesh>>) -> Outcome {
        self.prepare(Origin::Geometry, mesh.topology)?;
        let can_stay = self.is_worth_a_draw(mesh.len()) && mesh.values.len() <= HOST_VALUES;
        if let Some(host) =
            host.filter(|_| can_stay && !self.batch.keeps_runs && !self.observers.read_vertices())
        {
            let host = *host.get_or_init(|| self.device.create_mesh(mesh));
            self.draw_resident(mesh, host);
            self.measure_resident(mesh);
        } else {
            self.batch.push_mesh(mesh, &self.state.attributes.current);
        }
        self.drew(mesh.len());
        Ok(())
    }

    pub(super) fn call_lists(&mut self, names: Data<u32>) -> Outcome {
        let base = self.state.attributes.list.base;
        names.iter().try_for_each(|name| self.call_list(base.wrapping_add(*name)))
    }

    pub(super) fn list_base(&mut self, base: u32) -> Outcome {
        self.state.attributes.list.base = base;
        Ok(())
    }

    pub(super) fn delete_lists(&mut self, first: u32, count: i32) -> Outcome {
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
