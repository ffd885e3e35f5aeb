//! The words of the window and of the doctor, in English or Chinese. They are the Fluent files in `assets/words`.

use std::cell::{Cell, LazyCell};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

/// The language of captions, lessons, findings and the window's own words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// The original.
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

macro_rules! files {
    ($code:literal) => {
        [
            include_str!(concat!("../assets/words/gallery.", $code, ".ftl")),
            include_str!(concat!("../assets/words/inspector.", $code, ".ftl")),
            include_str!(concat!("../assets/words/doctor.", $code, ".ftl")),
            include_str!(concat!("../assets/words/marking.", $code, ".ftl")),
        ]
    };
}

const FILES: [[&str; 4]; 2] = [files!("en"), files!("zh")];

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
    static BUNDLES: [LazyCell<FluentBundle<FluentResource>>; 2] =
[LazyCell::new(|| Language::English.bundle()), LazyCell::new(|| Language::Chinese.bundle())];
}

impl Language {
    pub(crate) const VARIABLE: &str = "GLCLASSIC_LANG";

    /// The language that this thread speaks.
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Makes it so.
    pub fn make_current(self) {
        CURRENT.set(self);
    }

    pub(crate) fn code(self) -> &'static str {
        if self == Self::Chinese { "zh" } else { "en" }
    }

    /// The language of a tag or a locale, such as `zh`, `zh-CN` or `en_GB.UTF-8`.
    pub(crate) fn named(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.']).next()?;
        [Self::English, Self::Chinese].into_iter().find(|it| it.code().eq_ignore_ascii_case(code))
    }

    /// The one that `glclassic run` has passed on to its program, or else the locale's.
    #[doc(hidden)]
    pub fn of_program() -> Self {
        std::env::var(Self::VARIABLE).ok().and_then(|tag| Self::named(&tag)).unwrap_or_else(Self::of_system)
    }

    pub(crate) fn of_system() -> Self {
        sys_locale::get_locale().and_then(|locale| Self::named(&locale)).unwrap_or_default()
    }

    fn bundle(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new(Vec::from_iter(self.code().parse()));
        // The fonts have no glyphs for Unicode's isolation marks.
        bundle.set_use_isolating(false);
        for file in FILES[self as usize] {
            let resource = FluentResource::try_new(file.into()).expect("the files are well formed");
            bundle.add_resource(resource).expect("no message is defined twice");
        }
        bundle
    }
}

/// A message, or one of its attributes.
fn format(id: &str, attribute: Option<&str>, arguments: Option<&FluentArgs>) -> Option<String> {
    let format = |bundle: &FluentBundle<FluentResource>| {
        let message = bundle.get_message(id)?;
        let pattern = attribute.map_or(message.value(), |name| Some(message.get_attribute(name)?.value()))?;
        Some(bundle.format_pattern(pattern, arguments, &mut Vec::new()).into())
    };
    // A C program's exit handlers run after its thread has dropped the bundles.
    let language = Language::current();
    BUNDLES
        .try_with(|bundles| format(&bundles[language as usize]))
        .unwrap_or_else(|_| format(&language.bundle()))
}

pub(crate) fn message(id: &str, arguments: Option<&FluentArgs>) -> String {
    format(id, None, arguments).unwrap_or_else(|| id.into())
}

/// A message in the current language, as in `tr!("slide", number = 2)`.
macro_rules! tr {
    ($id:expr) => {
        $crate::words::message($id, None)
    };
    ($id:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $crate::words::message($id, Some(&arguments))
    }};
}
pub(crate) use tr;

/// What is wrong, and how to put it right. Neither ends in a full stop.
#[doc(hidden)]
#[derive(Clone)]
pub struct Advice {
    pub reason: String,
    pub remedy: String,
}

impl Advice {
    /// From the message `id` and its attribute `remedy`.
    pub fn new<const N: usize>(id: &str, arguments: [(&str, String); N]) -> Self {
        let arguments = FluentArgs::from_iter(arguments);
        let remedy = format(id, Some("remedy"), Some(&arguments)).unwrap_or_default();
        Self { reason: message(id, Some(&arguments)), remedy }
    }
}

impl std::fmt::Display for Advice {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let [reason, remedy] = [&self.reason, &self.remedy].map(|text| crate::types::sentence(text));
        write!(f, "{reason}{}", remedy.trim_end())
    }
}

/// An [`Advice`] in the current language. Its arguments are anything that prints.
macro_rules! advice {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::Advice::new($id, [$((stringify!($name), $value.to_string())),*])
    };
}
pub(crate) use advice;
