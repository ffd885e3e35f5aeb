//! The rules of docs/architecture.md that the compiler does not enforce.

use std::{
    fs,
    path::{Path, PathBuf},
};

use regex_lite::Regex;

fn root(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The files in a folder and below it.
pub fn files(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else { return vec![path.into()] };
    entries.flat_map(|entry| files(&entry.unwrap().path())).collect()
}

/// The top-level modules in the order of `lib.rs`, each with its files and their code.
fn modules() -> Vec<(String, Vec<(PathBuf, String)>)> {
    let (declared, lib) =
        (Regex::new(r"(?m)^(?:pub )?mod (\w+);").unwrap(), fs::read_to_string(root("src/lib.rs")).unwrap());
    let code = |path: PathBuf| {
        // Comments may link to anything, and unit tests may use what comes later.
        let text = fs::read_to_string(&path)
            .ok()
            .filter(|_| !path.iter().any(|it| it == "tests" || it == "tests.rs"))?;
        let lines = text.split("#[cfg(test)]\nmod tests {").next()?.lines();
        Some((path, Vec::from_iter(lines.filter(|line| !line.trim_start().starts_with("//"))).join("\n")))
    };
    let module = |name: &str| {
        let paths = [format!("src/{name}"), format!("src/{name}.rs")].map(|it| files(&root(&it))).concat();
        (name.to_owned(), paths.into_iter().filter_map(code).collect())
    };
    declared.captures_iter(&lib).map(|found| module(&found[1])).collect()
}

/// The first name of each path that starts with `crate::`, also within braces.
fn imports(code: &str) -> Vec<&str> {
    let mut names = Vec::new();
    // A re-export gives a documented path to an item, and uses nothing.
    for (at, _) in code.match_indices("crate::").filter(|(at, _)| !code[..*at].ends_with("pub use ")) {
        let (rest, mut depth) = (&code[at + "crate::".len()..], 0);
        let name = |from: usize| {
            rest[from..].trim_start().split(|it: char| !it.is_alphanumeric() && it != '_').next()
        };
        names.extend(name(0));
        for (at, letter) in rest.char_indices().take_while(|_| rest.starts_with('{')) {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            match (depth, letter) {
                (0, _) => break,
                (1, '{' | ',') => names.extend(name(at + 1)),
                _ => {}
            }
        }
    }
    names
}

#[test]
fn a_module_imports_only_from_those_before_it() {
    assert_eq!(imports("use crate::{a::{b, c}, d}; crate::e::f(g, h)"), ["", "a", "d", "e"]);
    let modules = modules();
    assert!(modules.len() > 15);
    let mut wrong = Vec::new();
    for (at, (_, files)) in modules.iter().enumerate() {
        for (path, code) in files {
            let later =
                imports(code).into_iter().filter(|name| modules[at + 1..].iter().any(|it| it.0 == *name));
            wrong.extend(later.map(|name| (path, name)));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn below_the_windows_only_the_back_end_calls_glow() {
    for (module, files) in modules().into_iter().take_while(|(name, _)| name != "platform") {
        // `embedding` names glow's context only to lend it to other code.
        let word = if module == "embedding" { "HasContext" } else { "glow" };
        let users =
            Vec::from_iter(files.iter().filter(|(_, code)| code.contains(word)).map(|(path, _)| path));
        assert_eq!(users.is_empty(), module != "backend", "{module}: {users:?}");
    }
}

#[test]
fn features_gate_only_whole_modules() {
    for (path, code) in modules().into_iter().flat_map(|(_, files)| files) {
        let mut lines = code.lines().peekable();
        while let Some(line) = lines.next() {
            let gates_module =
                lines.peek().is_some_and(|next| ["mod ", "use "].iter().any(|it| next.contains(it)));
            assert!(!line.contains("feature = ") || gates_module, "{}: {line}", path.display());
        }
    }
}

#[test]
fn no_folder_has_more_than_25_files() {
    let all = ["src", "capi/src", "tests"].map(|it| files(&root(it))).concat();
    for folder in all.iter().map(|path| path.parent()) {
        assert!(all.iter().filter(|path| path.parent() == folder).count() <= 25, "{folder:?}");
    }
}
