//! Which kind of host to ask the driver for. The C library follows this too, though it creates its contexts itself.

use std::{env, sync::LazyLock};

/// The kind of host that draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Api {
    /// Core OpenGL 3.3.
    #[default]
    Core,
    /// OpenGL ES 3.0, without any extension.
    Gles,
}

#[doc(hidden)]
impl Api {
    /// Both kinds, in the order in which they are tried.
    pub const ALL: [Self; 2] = [Self::Core, Self::Gles];
    /// The environment variable that restricts a process to one kind, by its [name](Self::name).
    pub const VARIABLE: &str = "GLCLASSIC_API";

    /// The kinds to try, in order: the requested one, or else the one that the environment names, or else both.
    pub fn candidates(requested: Option<Self>) -> impl Iterator<Item = Self> {
        static FROM_ENVIRONMENT: LazyLock<Option<Api>> = LazyLock::new(|| {
            let name = env::var(Api::VARIABLE).ok()?;
            let api = Api::ALL.into_iter().find(|api| api.name() == name);
            if api.is_none() {
                log::warn!("{} is {name:?}, but must be core or gles; it is ignored", Api::VARIABLE);
            }
            api
        });
        let only = requested.or_else(|| *FROM_ENVIRONMENT);
        Self::ALL.into_iter().filter(move |&api| only.is_none_or(|only| only == api))
    }

    /// Whether the host is to be [bare](crate::Host::bare). Code that requests ES wants to see the least that a host
    /// may offer. Where ES is a fallback or comes from the environment, its extensions are used.
    pub(crate) fn is_bare(requested: Option<Self>) -> bool {
        requested == Some(Self::Gles)
    }

    /// The major and minor version to ask for.
    pub fn version(self) -> [u8; 2] {
        match self {
            Self::Core => [3, 3],
            Self::Gles => [3, 0],
        }
    }

    /// How the command line and the environment spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Core => "core",
            Self::Gles => "gles",
        }
    }

    /// How messages spell it.
    pub fn description(self) -> &'static str {
        match self {
            Self::Core => "core OpenGL 3.3",
            Self::Gles => "OpenGL ES 3.0",
        }
    }
}
