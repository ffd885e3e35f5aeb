//! Reads the public API off rustdoc's pages, since stable Rust lists it nowhere else.

use std::{fs, path::Path, process::Command};

use regex_lite::Regex;

use super::{Promises, found};

pub fn api() -> Promises {
    let mut cargo = Command::new(env!("CARGO"));
    // With an example among the targets, the dependencies have the features that clippy has checked them with.
    cargo
        .args(["doc", "--locked", "--no-deps", "--workspace", "--lib", "--example", "starter"])
        .env("RUSTDOCFLAGS", "-D warnings");
    let output = cargo.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("doc").join("glclassic");
    let read = |page: &str| fs::read_to_string(folder.join(page)).unwrap();
    let markup = Regex::new(r"<summary.*?</summary>|<a href=\S+ class=.tooltip.*?</a>|<[^>]*>").unwrap();
    let text = |html: &str| {
        markup
            .replace_all(html, "")
            .replace("&lt;", "<")
            .replace("&gt;", ">")
            .replace("&#39;", "'")
            .replace("&amp;", "&")
    };

    let mut api = Promises::new();
    for page in found(r#"<li><a href="([\w/]*\w+\.\w+\.html)">"#, &read("all.html")) {
        let (module, file) = page.rsplit_once('/').unwrap_or(("", page));
        let [kind, name, _] = Vec::from_iter(file.split('.'))[..] else { unreachable!() };
        let (module, is_type) = (module.replace('/', "::"), ["struct", "enum", "trait"].contains(&kind));
        // A prelude promises names. What they stand for is pinned at its home, or is glam's.
        if module.ends_with("prelude") {
            api.insert((format!("{module}::*"), format!("{kind} {name}")));
            continue;
        }
        let html = read(page);
        let thing = if is_type { format!("{module}::{name}") } else { format!("{module}::*") };

        let declaration = text(found(r#"(?s)<pre class="rust item-decl">(.*?)</pre>"#, &html)[0]);
        // A type may gain variants and fields, and a constant may get another value.
        let mut facts = match kind {
            _ if is_type => Vec::from_iter(declaration.lines().map(String::from)),
            "constant" => vec![declaration.split(" =").next().unwrap().into()],
            _ => vec![declaration],
        };
        let methods = html.split(r#"<h2 id="#).find(|section| section.starts_with(r#""implementations""#));
        let headers =
            |level, html| found(&format!(r#"(?s)<h{level} class="code-header">(.*?)</h{level}>"#), html);
        facts.extend(headers(4, methods.unwrap_or_default()).into_iter().map(text));
        let own = html.split(r#"<h2 id="blanket-implementations""#).next().unwrap();
        facts.extend(headers(3, own).into_iter().map(text).filter(|it| is_promised_impl(it)));

        let facts =
            facts.iter().map(|fact| on_one_line(fact)).filter(|fact| fact.contains(char::is_alphabetic));
        api.extend(facts.map(|fact| (thing.trim_start_matches("::").into(), fact)));
    }
    for prelude in ["prelude", "app/prelude"] {
        let html = read(&format!("{prelude}/index.html"));
        let reexports = found(r"<code>(pub use .*?)</code>", &html);
        api.extend(reexports.into_iter().map(|it| (prelude.replace('/', "::") + "::*", text(it))));
    }
    api
}

/// Of the traits that the compiler gives, only `Send` and `Sync` are.
fn is_promised_impl(header: &str) -> bool {
    let unpromised = ["!", "Freeze", "Unpin", "UnwindSafe", "StructuralPartialEq", "TrivialClone"];
    header.contains(" for ") && !unpromised.iter().any(|word| header.contains(word))
}

fn on_one_line(code: &str) -> String {
    let joined = Vec::from_iter(code.split_whitespace()).join(" ");
    joined.replace("( ", "(").replace(", )", ")").trim_end_matches([',', '{', ' ']).into()
}
