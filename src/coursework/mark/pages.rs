//! The teacher's report and the students' feedback, each one HTML file with its pictures. maud escapes every text.

use base64::{Engine, prelude::BASE64_STANDARD};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::results::Record;
use crate::{
    marking::{Evidence, Mark, Verdict},
    words::{Language, tr},
};

fn page(title: &str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(Language::current().code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'";
                title { (title) }
                style { (PreEscaped(include_str!("pages.css"))) }
            }
            body { (body) }
        }
    };
    page.into_string()
}

fn badge(verdict: Verdict) -> Markup {
    html! { span class={ "badge " (verdict.name()) } { (verdict.title()) } }
}

fn points([earned, most]: [f32; 2]) -> String {
    format!("{earned} / {most}")
}

fn pictures(Evidence { caption, pictures }: &Evidence) -> Markup {
    html! {
        p.moment { (caption) }
        div.pictures {
            @for (picture, title) in pictures.iter().zip(["picture-solution", "picture-submission", "picture-differences"]) {
                figure {
                    img src={ "data:image/png;base64," (BASE64_STANDARD.encode(picture)) } alt=(tr!(title)) loading="lazy";
                    figcaption { (tr!(title)) }
                }
            }
        }
    }
}

fn details(mark: &Mark) -> Markup {
    let findings = mark.findings.join("\n");
    let logs =
        [("log-compiler", &mark.compiler_log), ("log-doctor", &findings), ("log-program", &mark.program_log)];
    html! {
        @if let Some(evidence) = &mark.evidence { (pictures(evidence)) }
        table.checks {
            @for score in &mark.scores {
                tr {
                    th { (score.title) }
                    td { (badge(score.verdict)) }
                    td.number { (points([score.points(), score.most_points])) }
                    td { @for remark in &score.remarks { p { (remark) } } }
                }
            }
        }
        @for (title, text) in logs.into_iter().filter(|it| !it.1.is_empty()) {
            details open[mark.verdict() != Verdict::Pass && (title == "log-doctor" || mark.evidence.is_none())] {
                summary { (tr!(title)) }
                pre { (text) }
            }
        }
    }
}

fn heading(Record { name, mark, .. }: &Record) -> Markup {
    html! { bdi { (name) } " " (badge(mark.verdict())) " " small { (points(mark.points())) } }
}

pub fn feedback(record: &Record) -> String {
    page(&record.name, html! { h1 { (heading(record)) } (details(&record.mark)) })
}

/// Those that need a person come first.
pub fn report(records: &[Record], summary: &str) -> String {
    let mut numbered = Vec::from_iter(records.iter().zip(1..));
    numbered.sort_by_key(|(record, _)| [2, 0, 1][record.mark.verdict() as usize]);
    let body = html! {
        h1 { (tr!("report-title")) }
        p { (summary) }
        table.students {
            @for (Record { name, mark, .. }, number) in &numbered {
                tr {
                    th { a href={ "#student-" (number) } { bdi { (name) } } }
                    td { (badge(mark.verdict())) }
                    td.number { (points(mark.points())) }
                    td { (mark.remarks().next().unwrap_or_default()) }
                }
            }
        }
        @for (record, number) in &numbered {
            section id={ "student-" (number) } { h2 { (heading(record)) } (details(&record.mark)) }
        }
    };
    page(&tr!("report-title"), body)
}
