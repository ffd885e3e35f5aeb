//! The window in Chinese.

use std::{collections::BTreeSet, fs, process::Command};

use regex_lite::Regex;

use crate::harness::{Clicker, catalog};

#[test]
fn both_languages_have_the_same_messages_and_the_source_asks_for_no_others() {
    let (message, variable) =
        (Regex::new(r"(?m)^([\w-]+) =.*(\n[ }].*)*").unwrap(), Regex::new(r"\$\w+").unwrap());
    let root = env!("CARGO_MANIFEST_DIR");
    let [english, chinese] = ["en", "zh"].map(|language| {
        let text = ["gallery", "inspector", "doctor", "marking"]
            .map(|it| fs::read_to_string(format!("{root}/assets/words/{it}.{language}.ftl")).unwrap())
            .concat();
        let variables =
            |text: &str| BTreeSet::from_iter(variable.find_iter(text).map(|it| it.as_str().to_owned()));
        Vec::from_iter(message.captures_iter(&text).map(|it| (it[1].to_owned(), variables(&it[0]))))
    });
    assert!(english.len() > 300 && english == chinese);
    let asked =
        Regex::new(r#"\b(?:tr!\(|advice!\(|(?:report|suspect)!\([^"]*?, [A-Z]\w+,)\s*"([^"]+)""#).unwrap();
    for path in crate::layout::files(format!("{root}/src").as_ref()) {
        for found in asked.captures_iter(&fs::read_to_string(&path).unwrap()) {
            assert!(english.iter().any(|(id, _)| *id == found[1]), "{}: {}", path.display(), &found[1]);
        }
    }
}

#[test]
fn the_window_turns_chinese_but_for_knobs_and_the_names_of_gl() {
    let mut window = Clicker::open(&catalog(), "11/lights", [1280.0, 720.0], 1.0);
    window.click("中文");
    assert!(
        ["重置", "光源与材质", "11 着色", "GL 状态", "GL_CULL_FACE", "shininess"]
            .iter()
            .all(|it| window.shows(it))
    );
    window.click("讲义");
    assert!(window.shows("推导") && window.shows("语言模型") && !window.shows("Derivation"));
}

#[test]
fn the_locale_chooses_the_language_unless_lang_does() {
    for (locale, lang, is_chinese) in [
        ("zh_CN.UTF-8", &[][..], true),
        ("de_DE.UTF-8", &[], false),
        ("zh_CN", &["--lang", "en"], false),
        ("C", &["--lang", "zh-CN"], true),
    ] {
        let mut list = Command::new(env!("CARGO_BIN_EXE_glclassic"));
        let output = list
            .args(["list", "11/lights"])
            .args(lang)
            .env_remove("LANGUAGE")
            .env("LC_ALL", locale)
            .output()
            .unwrap();
        assert_eq!(
            String::from_utf8(output.stdout).unwrap().contains("光源与材质"),
            is_chinese,
            "{locale} {lang:?}"
        );
    }
}
