//! Markdown as a flat list of blocks.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

#[derive(Clone, Default, PartialEq)]
pub(super) enum Kind {
    #[default]
    Paragraph,
    Heading,
    Code,
    /// With its bullet or number.
    Item(String),
}

#[derive(Clone, Default)]
pub(super) struct Span {
    pub text: String,
    pub link: Option<String>,
    /// Bold and italics both mark a new term, and the font has neither.
    pub is_emphasised: bool,
    pub is_code: bool,
    pub is_formula: bool,
    /// Whether a formula has a line to itself.
    pub is_displayed: bool,
}

#[derive(Default)]
pub(super) struct Block {
    pub kind: Kind,
    pub spans: Vec<Span>,
}

pub(super) fn parse(text: &str) -> Vec<Block> {
    let (mut blocks, mut block, mut style, mut number) =
        (Vec::new(), Block::default(), Span::default(), None);
    for event in Parser::new_ext(text, Options::ENABLE_MATH) {
        let span = |text: &str| Span { text: text.into(), ..style.clone() };
        match event {
            // GitHub needs a space between a formula and Chinese punctuation, which should not show.
            Event::Text(text) if text.trim_start().starts_with(['，', '。', '、', '；', '：', '）']) => {
                block.spans.push(span(text.trim_start()))
            }
            Event::Text(text) | Event::InlineHtml(text) => block.spans.push(span(&text)),
            Event::SoftBreak | Event::HardBreak => block.spans.push(span(" ")),
            Event::Code(text) => block.spans.push(Span { is_code: true, ..span(&text) }),
            Event::InlineMath(text) => block.spans.push(Span { is_formula: true, ..span(&text) }),
            Event::DisplayMath(text) => {
                let spans = vec![Span { is_formula: true, is_displayed: true, ..span(&text) }];
                blocks.extend([std::mem::take(&mut block), Block { spans, ..Block::default() }]);
            }
            Event::Start(Tag::Heading { .. }) => block.kind = Kind::Heading,
            Event::Start(Tag::CodeBlock(_)) => block.kind = Kind::Code,
            Event::Start(Tag::List(first)) => number = first,
            Event::Start(Tag::Item) => {
                blocks.push(std::mem::take(&mut block));
                block.kind = Kind::Item(number.map_or("–".into(), |number| format!("{number}.")));
                number = number.map(|number| number + 1);
            }
            Event::End(TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::CodeBlock | TagEnd::Item) => {
                blocks.push(std::mem::take(&mut block))
            }
            Event::Start(Tag::Strong | Tag::Emphasis) => style.is_emphasised = true,
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => style.is_emphasised = false,
            Event::Start(Tag::Link { dest_url, .. }) => style.link = Some(dest_url.into_string()),
            Event::End(TagEnd::Link) => style.link = None,
            _ => {}
        }
    }
    blocks.retain(|block| !block.spans.is_empty());
    blocks
}
