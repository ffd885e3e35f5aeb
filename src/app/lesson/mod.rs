//! A scene's lesson, which is its section of the README beside its source file.

mod formula;
mod markdown;
mod page;

use std::{cell::RefCell, collections::HashMap, path::Path, rc::Rc};

use markdown::Block;
pub(super) use page::Page;

use super::{Entry, Language, sources};

/// What is said of a scene, in one language.
pub struct Lesson {
    /// The scene's title.
    pub title: String,
    /// Its caption.
    pub caption: String,
    /// Its chapter's number and title.
    pub(super) chapter: String,
    blocks: Vec<Block>,
}

impl Lesson {
    /// The lesson in the current language, or else in English.
    pub fn of(entry: &Entry) -> Rc<Self> {
        type Key = (&'static str, String, Language);
        thread_local! {
            static READ: RefCell<HashMap<Key, Rc<Lesson>>> = RefCell::default();
        }
        let key = (entry.scene.file, entry.name.clone(), Language::current());
        READ.with_borrow_mut(|read| read.entry(key).or_insert_with(|| Self::read(entry).into()).clone())
    }

    fn read(entry: &Entry) -> Self {
        let (heading, scene) = (format!("\n## {}: ", entry.name), &entry.scene);
        let section = |file: &str| {
            let chapter = sources::text(&Path::new(scene.file).with_file_name(file))?;
            let (title, body) = chapter.split_once(&heading)?.1.split("\n## ").next()?.split_once('\n')?;
            let first = chapter.lines().next()?.trim_start_matches("# ");
            Some([first, title, body].map(|it| it.trim().to_owned()))
        };
        // A translation starts with the caption, as a quotation.
        let translated = section(&format!("README.{}.md", Language::current().code())).and_then(
            |[chapter, title, body]| {
                let (caption, body) = body.strip_prefix("> ")?.split_once('\n')?;
                Some(Self { chapter, title, caption: caption.trim().into(), blocks: markdown::parse(body) })
            },
        );
        translated.unwrap_or_else(|| {
            let blocks = section("README.md").map_or(Vec::new(), |[.., body]| markdown::parse(&body));
            Self {
                chapter: entry.heading.to_uppercase(),
                title: scene.title.into(),
                caption: scene.caption.into(),
                blocks,
            }
        })
    }

    /// Whether the scene has only its caption.
    pub fn is_empty(&self) -> bool {
        self.blocks.is_empty()
    }

    /// The targets of its links.
    pub fn links(&self) -> Vec<&str> {
        let mut links = Vec::from_iter(self.spans().filter_map(|span| span.link.as_deref()));
        links.dedup();
        links
    }

    /// Its formulas, each with its width in ems, or with why it cannot be set.
    pub fn formulas(&self) -> Vec<(&str, Result<f64, String>)> {
        let width =
            |span: &markdown::Span| formula::typeset(&span.text, span.is_displayed).map(|it| it.width);
        self.spans().filter(|span| span.is_formula).map(|span| (&span.text[..], width(span))).collect()
    }

    /// Whether its title, caption or text has this lower-case word.
    pub(super) fn mentions(&self, word: &str) -> bool {
        let texts = [&self.title, &self.caption].into_iter().chain(self.spans().map(|span| &span.text));
        texts.into_iter().any(|text| text.to_lowercase().contains(word))
    }

    fn spans(&self) -> impl Iterator<Item = &markdown::Span> {
        self.blocks.iter().flat_map(|block| &block.spans)
    }
}
